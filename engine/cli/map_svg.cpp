#include "map_svg.hpp"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "document/english.hpp"
#include "document/strings.hpp"
#include "document/utf8.hpp"

namespace attrition::engine::cli {
namespace {

constexpr int sheet_width = 800;
constexpr int margin = 36;
constexpr int cell = 100;  ///< In the map's own units, which are scaled to fit the sheet.
constexpr int line_height = 16;
constexpr std::size_t longest_text = 2000;

constexpr std::string_view preamble = R"svg(<style>
text{fill:#28221b;font:12px Georgia,serif}.title{font-size:26px;font-weight:bold}.head{font-weight:bold}
.label{font:bold 17px Georgia,serif;text-anchor:middle}.letter{font:bold 15px Georgia,serif;text-anchor:middle}
.room,.bar{fill:#fff;stroke:#28221b;stroke-width:3}.end{fill:#f6e3ae}
.wall{stroke:#28221b;stroke-width:18}.way{stroke:#fff;stroke-width:12}.hidden{stroke:#28221b;stroke-width:3;stroke-dasharray:4 4}
</style>
<defs>
<path id="empty" d=""/>
<path id="monster" fill="#9c2f22" fill-rule="evenodd" d="M-11-12-5-6H5L11-12V3L0 12-11 3ZM-7-2V2H-2ZM7-2V2H2Z"/>
<path id="treasure" fill="#a87a12" d="M-6-9H6L12-2 0 11-12-2Z"/>
<path id="trap" fill="#28221b" d="M-13 9-9-6-4 5 0-11 4 5 9-6 13 9Z"/>
<g id="guarded"><use href="#monster" transform="translate(-11)scale(.8)"/><use href="#treasure" transform="translate(11)scale(.8)"/></g>
</defs>
)svg";

std::string xml_text(std::string_view text) {
  std::string escaped;
  for (const char letter : printable(text, longest_text)) {
    escaped += letter == '&'   ? "&amp;"
               : letter == '<' ? "&lt;"
               : letter == '>' ? "&gt;"
                               : std::string(1, letter);
  }
  // The two characters that are valid UTF-8, yet not allowed in XML.
  for (const char* banned : {"\xef\xbf\xbe", "\xef\xbf\xbf"}) {
    for (std::size_t at = 0; (at = escaped.find(banned, at)) != std::string::npos;)
      escaped.replace(at, 3, "?");
  }
  return escaped;
}

class MapSheet {
 public:
  MapSheet(const Ruleset& rules, const Node& map) : rules_(rules), map_(map) {
    for (const Node& room : map["rooms"].items()) rooms_.emplace(room["id"].string(), &room);
  }

  std::string draw(std::uint64_t seed) {
    write_heading(seed);
    draw_map();
    draw_signs();
    for (const Node& room : map_["rooms"].items()) write_room(room);
    return fill_in(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}" role="img">
<title>{}</title>
{}<rect width="100%" height="100%" fill="#fff"/>
{}</svg>
)",
                   {sheet_width, y_ + margin, xml_text(rules_.name), preamble, body_});
  }

 private:
  void add(std::string_view pattern, std::initializer_list<Filler> fillers) {
    body_ += fill_in(pattern, fillers) + '\n';
  }

  void write(int x, std::string_view text, std::string_view look = "") {
    add(R"(<text x="{}" y="{}" class="{}">{}</text>)", {x, y_, look, xml_text(text)});
  }

  /// SVG does not wrap text, so this goes by the width of an average letter.
  void write_paragraph(int x, std::string_view text) {
    const std::size_t width = (sheet_width - margin - x) / 6;
    std::string line;
    const auto finish_line = [&] {
      if (line.empty()) return;
      y_ += line_height;
      write(x, std::exchange(line, ""));
    };
    for (const std::string_view word : split_at(' ', text)) {
      if (line.size() + word.size() > width) finish_line();
      line.append(line.empty() ? "" : " ").append(word);
    }
    finish_line();
  }

  void write_heading(std::uint64_t seed) {
    y_ = margin + 20;
    write(margin, rules_.name, "title");
    y_ += 6;
    std::vector<std::string> sentences;
    for (const Node& theme : map_["themes"].items()) sentences.push_back(theme["text"].string());
    sentences.push_back(map_["age"]["text"].string());
    sentences.push_back(map_["objective"]["text"].string());
    sentences.push_back(fill_in("Seed {}.", {std::to_string(seed)}));
    write_paragraph(margin, run_together(sentences, " "));
  }

  /// Its place in the key, from 1.
  [[nodiscard]] std::ptrdiff_t number_of_room(const Node& room) const {
    return &room - map_["rooms"].items().data() + 1;
  }

  [[nodiscard]] std::string_view role_of(const Node& room) const {
    const std::string& id = room["id"].string();
    return id == map_["entrance"].string() ? "entrance" : id == map_["goal"].string() ? "goal" : "";
  }

  /// Obstacles are lettered in the order in which they are met.
  std::string letter_of(const Node& door) {
    const auto same = [&](const Node* other) {
      return (*other)["kind"].string() == door["kind"].string();
    };
    const auto index =
        std::find_if(obstacles_.begin(), obstacles_.end(), same) - obstacles_.begin();
    if (index == std::ssize(obstacles_)) obstacles_.push_back(&door);
    return static_cast<char>('A' + index % 26) + (index < 26 ? "" : std::to_string(index / 26));
  }

  void draw_passage(std::int64_t x1, std::int64_t y1, std::int64_t x2, std::int64_t y2,
                    const Node& door) {
    const auto line = [&](const char* look) {
      add(R"(<path class="{}" d="M{} {}L{} {}"/>)", {look, x1, y1, x2, y2});
    };
    line(door["secret"].boolean() ? "hidden" : "wall");
    if (!door["secret"].boolean()) line("way");
    if (door["kind"].string() == "open") return;
    add(R"svg(<g transform="translate({} {})"><circle class="bar" r="11"/><text class="letter" y="5">{}</text></g>)svg",
        {(x1 + x2) / 2, (y1 + y2) / 2, letter_of(door)});
  }

  void draw_room(const Node& room) {
    const std::string_view role = role_of(room);
    add(R"svg(<g transform="translate({} {})"><rect class="room{}" x="-29" y="-29" width="58" height="58" rx="{}"/>)svg"
        R"(<text class="label" y="-9">{}</text><use href="#{}" y="11"/></g>)",
        {cell * room["x"].integer(), cell * room["y"].integer(), role.empty() ? "" : " end",
         role == "goal" ? 29
         : role.empty() ? 3
                        : 14,
         number_of_room(room), room["kind"].string()});
  }

  void draw_map() {
    // The entrance is at 0, 0.
    std::int64_t left = 0;
    std::int64_t right = 0;
    std::int64_t top = 0;
    std::int64_t bottom = 0;
    for (const Node& room : map_["rooms"].items()) {
      left = std::min(left, room["x"].integer());
      right = std::max(right, room["x"].integer());
      top = std::min(top, room["y"].integer());
      bottom = std::max(bottom, room["y"].integer());
    }
    const std::int64_t width = (right - left + 1) * cell;
    const std::int64_t height = (bottom - top + 1) * cell;
    constexpr std::int64_t frame = sheet_width - 2 * margin;
    const std::int64_t shown =
        std::clamp<std::int64_t>(std::min(height * 9 / 10, height * frame / width), 1, frame);
    add(R"(<svg x="{}" y="{}" width="{}" height="{}" viewBox="{} {} {} {}">)",
        {margin, y_ + line_height, frame, shown, left * cell - cell / 2, top * cell - cell / 2,
         width, height});
    for (const Node& door : map_["doors"].items()) {
      const Node& from = *rooms_.at(door["from"].string());
      const Node& to = *rooms_.at(door["to"].string());
      draw_passage(cell * from["x"].integer(), cell * from["y"].integer(), cell * to["x"].integer(),
                   cell * to["y"].integer(), door);
    }
    for (const Node& room : map_["rooms"].items()) draw_room(room);
    body_ += "</svg>\n";
    y_ += static_cast<int>(shown) + 2 * line_height;
  }

  void draw_signs() {
    constexpr int columns = 4;
    int count = 0;
    // Opens a <g>. The caller draws the sign in it, and closes it.
    const auto open_entry = [&](std::string_view meaning) {
      const int x = margin + count % columns * (sheet_width - 2 * margin) / columns;
      if (count++ % columns == 0) y_ += 24;
      write(x + 40, meaning);
      add(R"svg(<g transform="translate({} {})scale(.62)">)svg", {x + 16, y_ - 4});
    };
    write(margin, "Key", "head");
    for (const char* kind : {"monster", "treasure", "guarded", "trap"}) {
      open_entry(kind == std::string_view("guarded") ? "Guarded treasure" : with_capital(kind));
      add(R"(<use href="#{}"/></g>)", {kind});
    }
    for (const auto& [meaning, rounding] : {std::pair{"Entrance", 7}, {"Goal", 14}}) {
      open_entry(meaning);
      add(R"(<rect class="room end" x="-14" y="-14" width="28" height="28" rx="{}"/></g>)",
          {rounding});
    }
    const Node open = Node::table({{"kind", "open"}, {"name", "Open door"}});
    std::vector<const Node*> doors{&open};
    doors.insert(doors.end(), obstacles_.begin(), obstacles_.end());
    for (const Node* door : doors) {
      open_entry((*door)["name"].string());
      draw_passage(-26, 0, 26, 0, *door);
      body_ += "</g>\n";
    }
    y_ += line_height;
  }

  [[nodiscard]] std::string monsters_text(const Node& tiers) const {
    std::vector<std::string> meetings;
    for (const Node& tier : tiers.items()) {
      std::vector<std::string> names;
      for (const Node& id : tier.items()) {
        const auto is_it = [&](const ActorKind& kind) { return kind.id == id.string(); };
        names.push_back(std::find_if(rules_.actors.begin(), rules_.actors.end(), is_it)->name);
      }
      meetings.push_back(run_together(names, ", "));
    }
    return as_sentence(run_together(meetings, "; if met before: "));
  }

  void write_room(const Node& room) {
    y_ += line_height + 6;
    write(margin, std::to_string(number_of_room(room)), "head");
    const bool is_named = room["name"].string() != fill_in("Room {}", {number_of_room(room)});
    write(margin + 30,
          with_capital(run_together({is_named ? room["name"].string() : "",
                                     std::string(role_of(room)), room["kind"].string()},
                                    ", ")),
          "head");
    std::vector<std::string> sentences{room["text"].string(), monsters_text(room["monsters"])};
    for (const Node& feature : room["features"].items()) {
      sentences.push_back(
          fill_in("{} ({}).", {feature["name"].string(), feature["kind"].string()}));
    }
    if (room["treasure"].integer() > 0)
      sentences.push_back(fill_in("Worth {}.", {room["treasure"].integer()}));
    if (!room["clue"].string().empty())
      sentences.push_back("From next door: " + room["clue"].string());
    write_paragraph(margin + 30, run_together(sentences, " "));
  }

  const Ruleset& rules_;
  const Node& map_;
  std::map<std::string, const Node*> rooms_;
  std::vector<const Node*> obstacles_;  ///< A door of each kind.
  std::string body_;
  int y_ = 0;  ///< The baseline of the last line written.
};

}  // namespace

std::string map_svg(const Ruleset& rules, const Node& map, std::uint64_t seed) {
  return MapSheet(rules, map).draw(seed);
}

}  // namespace attrition::engine::cli
