#include "workbook.hpp"

#include <zip.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <map>
#include <memory>
#include <pugixml.hpp>
#include <stdexcept>
#include <string>

#include "document/english.hpp"
#include "document/strings.hpp"
#include "ruleset/limits.hpp"
#include "sheets/grid.hpp"

// web/src/import/workbook.ts does the same on the page.

namespace attrition::engine::cli {
namespace {

constexpr std::size_t most_unpacked = std::size_t{20} << 20;
constexpr int last_row = 1 << 20;

class Archive {
 public:
  explicit Archive(std::string_view bytes) {
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    zip_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (zip_) return;
    zip_source_free(source);
    throw std::runtime_error("it is damaged");
  }

  /// Empty if there is no such part. What comes out is counted, since a zip may declare false
  /// sizes.
  pugi::xml_document xml(const std::string& path) {
    pugi::xml_document document;
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen(zip_.get(), path.c_str(), ZIP_FL_NOCASE), zip_fclose);
    if (!file) return document;
    std::string text;
    std::array<char, 1 << 16> block{};
    while (const zip_int64_t count = zip_fread(file.get(), block.data(), block.size())) {
      if (count < 0) throw std::runtime_error("it is damaged");
      text.append(block.data(), count);
      unpacked_ += count;
      if (unpacked_ > most_unpacked)
        throw std::runtime_error("it unpacks to more than the limit of 20 MB");
    }
    if (!document.load_buffer(text.data(), text.size(),
                              pugi::parse_default | pugi::parse_ws_pcdata_single))
      throw std::runtime_error(path + " is damaged");
    return document;
  }

 private:
  std::unique_ptr<zip_t, decltype(&zip_discard)> zip_{nullptr, zip_discard};
  std::size_t unpacked_ = 0;
};

/// Writers differ in their prefixes for namespaces.
bool is_called(std::string_view name, std::string_view wanted) {
  return name.substr(name.find(':') + 1) == wanted;
}

std::vector<pugi::xml_node> children(pugi::xml_node parent, std::string_view name) {
  std::vector<pugi::xml_node> found;
  for (const pugi::xml_node node : parent.children()) {
    if (is_called(node.name(), name)) found.push_back(node);
  }
  return found;
}

pugi::xml_node child(pugi::xml_node parent, std::string_view name) {
  return parent.find_child([&](pugi::xml_node node) { return is_called(node.name(), name); });
}

/// One attribute of each child, by another.
std::map<std::string, std::string> attributes_by(const char* key, const char* value,
                                                 pugi::xml_node parent) {
  std::map<std::string, std::string> found;
  for (const pugi::xml_node node : parent.children())
    found.emplace(node.attribute(key).value(), node.attribute(value).value());
  return found;
}

/// Plain, or in runs with their own fonts.
std::string rich_text(pugi::xml_node holder) {
  std::string text = child(holder, "t").child_value();
  for (const pugi::xml_node run : children(holder, "r")) text += child(run, "t").child_value();
  return text;
}

/// From 1.
struct Address {
  int row = 0;
  int column = 0;
  friend bool operator<(Address a, Address b) {
    return a.row != b.row ? a.row < b.row : a.column < b.column;
  }
};

Address address_in(std::string_view text) {
  Address address;
  for (const char c : text.substr(0, text.find(':'))) {
    if (c >= 'A' && c <= 'Z')
      address.column = std::min(address.column * 26 + c - 'A' + 1, last_row);
    if (c >= '0' && c <= '9') address.row = std::min(address.row * 10 + c - '0', last_row);
  }
  return address;
}

std::string name_of(Address address) {
  std::string letters;
  for (int column = address.column; column > 0; column = (column - 1) / 26)
    letters.insert(0, 1, static_cast<char>('A' + (column - 1) % 26));
  return letters + std::to_string(address.row);
}

void check_size(std::size_t bytes) {
  if (bytes > limits::source_bytes)
    throw std::runtime_error("its cells hold more than the limit of 2 MB");
}

class Workbook {
 public:
  explicit Workbook(std::string_view bytes) : archive_(bytes) {
    const pugi::xml_document strings = archive_.xml("xl/sharedStrings.xml");
    for (const pugi::xml_node item : children(strings.document_element(), "si"))
      strings_.push_back(rich_text(item));
    read_styles(archive_.xml("xl/styles.xml").document_element());
  }

  std::vector<sheet::Tab> tabs() {
    const pugi::xml_document book = archive_.xml("xl/workbook.xml");
    const std::vector<pugi::xml_node> listed =
        children(child(book.document_element(), "sheets"), "sheet");
    if (listed.size() > sheet::max_tabs)
      throw std::runtime_error(fill_in("it has more than the limit of {} tabs", {sheet::max_tabs}));
    auto targets = attributes_by("Id", "Target",
                                 archive_.xml("xl/_rels/workbook.xml.rels").document_element());
    std::vector<sheet::Tab> tabs;
    for (const pugi::xml_node tab : listed) {
      if (lower_case(tab.attribute("state").value()).ends_with("hidden")) continue;
      const pugi::xml_attribute id =
          tab.find_attribute([](pugi::xml_attribute each) { return is_called(each.name(), "id"); });
      const std::string& target = targets[id.value()];
      const pugi::xml_document part =
          archive_.xml(target.starts_with('/') ? target.substr(1) : "xl/" + target);
      std::string csv = csv_of(cells_in(part.document_element()));
      if (!csv.empty()) tabs.push_back({tab.attribute("name").value(), std::move(csv)});
    }
    if (tabs.empty()) throw std::runtime_error("it has no visible tab with anything in it");
    return tabs;
  }

 private:
  using Cells = std::map<Address, std::string>;

  void read_styles(pugi::xml_node styles) {
    auto own_dates = attributes_by("numFmtId", "formatCode", child(styles, "numFmts"));
    std::erase_if(own_dates, [](const auto& format) {
      const std::string& code = format.second;
      return code.find_first_of("dmyDMY") == code.npos || code.find_first_of("0#") != code.npos;
    });
    for (const pugi::xml_node style : children(child(styles, "cellXfs"), "xf")) {
      const pugi::xml_attribute id = style.attribute("numFmtId");
      is_date_.push_back(own_dates.contains(id.value()) ||
                         (id.as_int() >= 14 && id.as_int() <= 22));
    }
  }

  [[nodiscard]] std::string text_of(pugi::xml_node node, Address address) const {
    const std::string_view type = node.attribute("t").value();
    const pugi::xml_text value = child(node, "v").text();
    if (type == "inlineStr") return rich_text(child(node, "is"));
    if (value.empty()) {
      const bool is_uncalculated = !child(node, "f").empty() && type != "str";
      return is_uncalculated ? fill_in("#{} is a formula with no saved value", {name_of(address)})
                             : "";
    }
    if (type == "s") return value.as_uint() < strings_.size() ? strings_[value.as_uint()] : "";
    if (type == "b") return value.as_bool() ? "TRUE" : "FALSE";
    if (!type.empty() && type != "n") return value.get();
    std::array<char, 32> text{};
    // A spreadsheet takes "1/2" for a date, which must not pass for a number.
    const unsigned style = node.attribute("s").as_uint();
    if (style < is_date_.size() && is_date_[style]) {
      using namespace std::chrono;
      const year_month_day date(sys_days(1899y / 12 / 30) +
                                days(std::clamp(value.as_int(), 0, last_row)));
      std::snprintf(text.data(), text.size(), "%04d-%02u-%02u", int{date.year()},
                    unsigned{date.month()}, unsigned{date.day()});
    } else {
      // Spreadsheets show 15 digits, which hides the error of a sum such as 0.1 * 30.
      std::snprintf(text.data(), text.size(), "%.15g", value.as_double());
    }
    return text.data();
  }

  void put(Cells& cells, Address address, std::string text) {
    if (text.empty()) return;
    // One long string can be shared by any number of cells.
    cell_bytes_ += text.size() + 1;
    check_size(cell_bytes_);
    cells.emplace(address, std::move(text));
  }

  Cells cells_in(pugi::xml_node part) {
    Cells cells;
    Address at;
    for (const pugi::xml_node row : children(child(part, "sheetData"), "row")) {
      at = {std::clamp(row.attribute("r").as_int(at.row + 1), 1, last_row), 0};
      for (const pugi::xml_node node : children(row, "c")) {
        const int column = address_in(node.attribute("r").value()).column;
        at.column = column > 0 ? column : at.column + 1;
        put(cells, at, text_of(node, at));
      }
    }
    const int bottom = cells.empty() ? 0 : cells.rbegin()->first.row;
    // A cell that is merged downwards counts for each row. One merged across is a title.
    for (const pugi::xml_node merged : children(child(part, "mergeCells"), "mergeCell")) {
      const std::string_view range = merged.attribute("ref").value();
      const auto first = cells.find(address_in(range));
      const Address last = address_in(range.substr(range.find(':') + 1));
      if (first == cells.end() || last.column != first->first.column) continue;
      for (int row = first->first.row + 1; row <= std::min(last.row, bottom); ++row)
        put(cells, {row, last.column}, first->second);
    }
    return cells;
  }

  /// Every row is as wide as the widest, so that none seems to have an extra cell.
  std::string csv_of(const Cells& cells) {
    int width = 0;
    for (const auto& entry : cells) width = std::max(width, entry.first.column);
    if (width > static_cast<int>(sheet::max_columns)) width = sheet::max_columns + 1;
    std::string csv;
    Address at{1, 1};
    for (const auto& [address, text] : cells) {
      if (address.row > at.row) {
        csv.append(width - at.column, ',').append(address.row - at.row, '\n');
        at = {address.row, 1};
      } else if (at.column == width && !csv.empty()) {
        continue;
      }
      csv.append(std::min(address.column, width) - at.column, ',') += '"';
      for (const char c : text) csv.append(c == '"' ? 2 : 1, c);
      csv += '"';
      at.column = std::min(address.column, width);
      check_size(csv_bytes_ + csv.size());
    }
    csv_bytes_ += csv.size();
    return csv.empty() ? csv : csv.append(width - at.column, ',');
  }

  Archive archive_;
  std::vector<std::string> strings_;
  std::vector<bool> is_date_;  ///< By style.
  std::size_t cell_bytes_ = 0;
  std::size_t csv_bytes_ = 0;  ///< With the blank cells and rows.
};

}  // namespace

bool is_zip(std::string_view bytes) { return bytes.starts_with("PK\x03\x04"); }

std::vector<sheet::Tab> tabs_in_workbook(std::string_view bytes, std::string_view file) {
  try {
    return Workbook(bytes).tabs();
  } catch (const std::runtime_error& fault) {
    throw Error("sheet", fill_in("{} cannot be read as an xlsx workbook: {}; save the sheet as CSV",
                                 {file, fault.what()}));
  }
}

}  // namespace attrition::engine::cli
