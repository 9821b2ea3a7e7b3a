#pragma once
// The one tokeniser of tables. Sheet uses it on UTF-16 in memory, and TableStream on UTF-8 from a file.

#include <QString>

#include <algorithm>
#include <string_view>

namespace refrain {

/// A cell as it stands in the text, without the spaces or the quotation marks around it.
template <class Char>
struct RawCell {
    std::basic_string_view<Char> text;
    bool quoted = false;
};

/// Returns the text that a raw cell stands for, given its characters as a QString.
inline QString unquoted(QString text, bool quoted)
{
    return quoted ? std::move(text).trimmed().replace("\"\"", "\"") : std::move(text).trimmed();
}

/// Splits text into rows of cells. A row ends with \n, \r\n or \r.
template <class Char>
class RowScanner {
public:
    using View = std::basic_string_view<Char>;

    RowScanner(View text, Char separator) : at_(text.data()), end_(at_ + text.size()), separator_(separator) {}

    bool atEnd() const { return at_ == end_; }
    const Char* position() const { return at_; }
    /// Whether a cell so far began with a quotation mark that no later one closes.
    bool sawUnclosedQuote() const { return sawUnclosedQuote_; }

    /// Calls `onCell` with each RawCell of the next row. Returns false if more text could still belong to that row.
    bool scanRow(const auto& onCell)
    {
        while (true) {
            onCell(nextCell());
            if (atEnd())
                return false;
            const Char mark = *at_++;
            if (mark == '\r' && atEnd())
                return false;
            if (mark == '\r' && *at_ == '\n')
                ++at_;
            if (mark != separator_)
                return true;
        }
    }

private:
    static constexpr Char quote = '"';

    bool endsCell(const Char* at) const { return at == end_ || *at == separator_ || *at == '\n' || *at == '\r'; }

    const Char* afterSpaces(const Char* at) const
    {
        while (at != end_ && *at == ' ')
            ++at;
        return at;
    }

    RawCell<Char> nextCell()
    {
        const Char* const start = afterSpaces(at_);
        if (start != end_ && *start == quote) {
            if (const Char* closing = closingQuote(start)) {
                at_ = afterSpaces(closing + 1);
                return {{start + 1, closing}, true};
            }
        }
        const Char* last = start;
        while (!endsCell(last))
            ++last;
        for (at_ = last; last != start && (last[-1] == ' ' || last[-1] == '\t');)
            --last;
        return {{start, last}};
    }

    /// Returns null unless the marks enclose one whole cell. Raven and Audacity do not quote, so any others are text.
    const Char* closingQuote(const Char* opening)
    {
        const Char* closing = std::find(opening + 1, end_, quote);
        while (end_ - closing > 1 && closing[1] == quote)
            closing = std::find(closing + 2, end_, quote);
        sawUnclosedQuote_ |= closing == end_;
        if (closing == end_ || !endsCell(afterSpaces(closing + 1)))
            return nullptr;
        const auto holds = [&](Char mark) { return std::find(opening, closing, mark) != closing; };
        return separator_ == '\t' && holds('\t') && holds('\n') ? nullptr : closing;
    }

    const Char* at_;
    const Char* end_;
    Char separator_;
    bool sawUnclosedQuote_ = false;
};

} // namespace refrain
