// Decks as a saved object of Tabletop Simulator.
import type { Description, Printout } from "attrition-engine";

/** The most that one picture can hold, within 4,096 pixels each way. */
export const sheetLimits = { across: 10, down: 7, cardWidth: 409, cardHeight: 571 };

export interface CardSheet {
  ids: string[];
  across: number;
  down: number;
}

export function sheetsOf(ids: string[]): CardSheet[] {
  const full = sheetLimits.across * sheetLimits.down;
  return Array.from({ length: Math.ceil(ids.length / full) }, (_, index) => {
    const some = ids.slice(index * full, (index + 1) * full);
    // Its own importer takes no sheet smaller than two by two.
    const across = Math.max(2, Math.min(some.length, sheetLimits.across));
    return { ids: some, across, down: Math.max(2, Math.ceil(some.length / across)) };
  });
}

/** It tints an object, and white leaves the pictures as they are. */
const ColorDiffuse = { r: 1, g: 1, b: 1 };

/** It reads `[b]` and the like in a name as formatting. */
const plainName = (name: string) => name.replaceAll("[", "(").replaceAll("]", ")");

/** `faces` has the address of each sheet. A deck of one is a card, since no deck is smaller than two. */
export function savedObject(
  { cards }: Description,
  decks: Printout["decks"],
  sheets: CardSheet[],
  faces: string[],
  back: string,
) {
  const places = new Map(
    sheets.flatMap(({ ids }, sheet) => ids.map((id, place) => [id, { sheet, place }] as const)),
  );
  const picturesOf = (ids: string[]) =>
    Object.fromEntries(
      ids.map((id) => {
        const sheet = places.get(id)?.sheet ?? 0;
        const { across, down } = sheets[sheet] ?? {};
        return [
          sheet + 1,
          {
            FaceURL: faces[sheet],
            BackURL: back,
            NumWidth: across,
            NumHeight: down,
            BackIsHidden: true,
            UniqueBack: false,
          },
        ];
      }),
    );
  const ObjectStates = decks.map(({ name, cards: copies }, index) => {
    const Transform = {
      posX: 3 * index,
      posY: 1,
      posZ: 0,
      rotX: 0,
      rotY: 180,
      rotZ: 180,
      scaleX: 1,
      scaleY: 1,
      scaleZ: 1,
    };
    const ContainedObjects = Object.entries(copies).flatMap(([id, count]) => {
      const { sheet = 0, place = 0 } = places.get(id) ?? {};
      const card = {
        Name: "Card",
        CardID: 100 * (sheet + 1) + place,
        Nickname: plainName(cards[id]?.name ?? id),
        Transform,
        ColorDiffuse,
        CustomDeck: picturesOf([id]),
      };
      return Array<typeof card>(count).fill(card);
    });
    if (ContainedObjects.length === 1) return ContainedObjects[0];
    const DeckIDs = ContainedObjects.map(({ CardID }) => CardID);
    return {
      Name: "DeckCustom",
      Nickname: plainName(name),
      Transform,
      ColorDiffuse,
      DeckIDs,
      CustomDeck: picturesOf(Object.keys(copies)),
      ContainedObjects,
    };
  });
  return { ObjectStates };
}
