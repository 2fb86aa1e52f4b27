#include "language/lexer.hpp"

#include "document/strings.hpp"
#include "document/utf8.hpp"
#include "ruleset/arithmetic.hpp"

namespace attrition::engine {
namespace {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_word_start(char c) {
  return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_';
}

class Lexer {
 public:
  Lexer(std::string_view text, bool statements) : text_(text), statements_(statements) {}

  std::vector<Token> run() {
    tokens_.reserve(text_.size() + 1);
    while (at_ < text_.size()) {
      const Character next = first_character(text_.substr(at_));
      const bool space =
          next.code == ' ' || next.code == '\t' || next.code == '\r' || next.code == 0xa0;
      if (space || (next.code == '\n' && !breaks_statement())) {
        at_ += next.bytes;
        continue;
      }
      Token token;
      token.offset = static_cast<std::uint32_t>(at_);
      read(token);
      pair_brackets(token);
      tokens_.push_back(std::move(token));
    }
    tokens_.emplace_back().offset = static_cast<std::uint32_t>(at_);
    return std::move(tokens_);
  }

 private:
  [[nodiscard]] char peek(std::size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
  }

  [[nodiscard]] bool breaks_statement() const {
    if (!statements_ || !open_.empty() || tokens_.empty()) return false;
    const Token& last = tokens_.back();
    if (last.kind == Token::Kind::symbol) return last.is(")") || last.is("]") || last.is("}");
    return !last.is("and") && !last.is("or");
  }

  void pair_brackets(const Token& token) {
    const auto index = static_cast<std::uint32_t>(tokens_.size());
    if (token.is("(")) open_.push_back(index);
    if (token.is(")") && !open_.empty()) {
      tokens_[open_.back()].closer = index;
      open_.pop_back();
    }
    if (token.is(";") || token.is("{") || token.is("}")) open_.clear();
  }

  void read(Token& token) {
    if (is_digit(peek())) return read_number(token);
    if (peek() == '"' || peek() == '\'') return read_string(token);
    const bool key = peek() == '$' && is_word_start(peek(1));
    if (!key && !is_word_start(peek())) return read_symbol(token);
    if (key) ++at_;
    const std::size_t start = at_;
    while (is_word_start(peek()) || is_digit(peek())) ++at_;
    token.kind = key ? Token::Kind::key : Token::Kind::word;
    token.text = lower_case(text_.substr(start, at_ - start));
  }

  std::int32_t read_digits() {
    std::int32_t number = 0;
    for (; is_digit(peek()); ++at_) number = saturate(std::int64_t{number} * 10 + (peek() - '0'));
    return number;
  }

  void read_number(Token& token) {
    token.kind = Token::Kind::number;
    token.number = read_digits();
    if ((peek() | 0x20) == 'd' && is_digit(peek(1))) {
      ++at_;
      token.kind = Token::Kind::dice;
      token.faces = read_digits();
    }
    token.text = text_.substr(token.offset, at_ - token.offset);
    if (peek() == '.' && is_digit(peek(1))) {
      token.kind = Token::Kind::invalid;
      token.text = "numbers are whole: for 1.5 times something, write \"* 3 / 2\"";
    }
  }

  void read_string(Token& token) {
    const char quote = text_[at_++];
    token.kind = Token::Kind::string;
    for (; at_ < text_.size() && peek() != quote && peek() != '\n'; ++at_) {
      if (peek() == '\\' && (peek(1) == quote || peek(1) == '\\')) ++at_;
      token.text += peek();
    }
    if (peek() == quote) {
      ++at_;
    } else {
      token.kind = Token::Kind::invalid;
      token.text = "this quote is never closed";
    }
  }

  void read_symbol(Token& token) {
    const auto among = [&](std::string_view symbols) {
      return symbols.find(peek()) != std::string_view::npos;
    };
    const Character next = first_character(text_.substr(at_));
    const std::size_t length = peek(1) == '=' && among("=!<>+-") ? 2 : next.bytes;
    if (length == 2 ? next.bytes == 1 : among("+-*/%<>=()[]{},.:;\n")) {
      token.kind = Token::Kind::symbol;
      token.text = peek() == '\n' ? ";" : text_.substr(at_, length);
    } else {
      token.kind = Token::Kind::invalid;
      token.text = among("&|!") ? R"(write "and", "or" and "not" as words)"
                                : stray_character_message(next.code);
    }
    at_ += length;
  }

  std::string_view text_;
  bool statements_;
  std::size_t at_ = 0;
  std::vector<Token> tokens_;
  std::vector<std::uint32_t> open_;
};

}  // namespace

std::vector<Token> tokenize(std::string_view text, bool statements) {
  return Lexer(text, statements).run();
}

}  // namespace attrition::engine
