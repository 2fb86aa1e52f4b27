import { Observable } from "../shared/observable";
import { navigation } from "../site/navigation";

/** A sheet that was dropped on any screen, on its way to Import. */
class DroppedSheet extends Observable {
  #file: File | undefined;

  offer(file: File): void {
    this.#file = file;
    navigation.go("Import");
    this.changed();
  }

  take(): File | undefined {
    const file = this.#file;
    this.#file = undefined;
    return file;
  }
}

export const droppedSheet = new DroppedSheet();
