#include "core/labels/Formats.h"
#include "core/tables/Csv.h"
#include "core/tables/NumberReader.h"
#include "core/text/Text.h"

#include <QLocale>
#include <QRegularExpression>

#include <queue>

namespace refrain {
namespace {

/// An empty interval is a gap, so a label without a name is written as this.
constexpr QStringView unnamedInterval = u"(unnamed)";

struct Tier {
    QString name;
    bool points = false;
    std::vector<Label> labels;
    std::vector<int> lines;
};

/// Reads the numbers and quoted strings of a Praat file. The long and the short form differ only in what lies between.
class PraatScanner {
public:
    explicit PraatScanner(QStringView text) : text_(text) {}

    int line() const { return line_; }

    double number()
    {
        const QStringView word = nextValue();
        const std::optional<double> value = NumberReader().number(word);
        if (!value)
            failHere();
        return *value;
    }

    QString string()
    {
        const QStringView word = nextValue();
        if (!word.startsWith('"'))
            failHere();
        return word.sliced(1, word.size() - 2).toString().replace("\"\"", "\"");
    }

private:
    [[noreturn]] void failHere() const { fail(Tr::tr("is damaged or cut off at line %1").arg(line_)); }

    QStringView nextValue()
    {
        while (at_ < text_.size()) {
            const QChar first = text_[at_];
            const qsizetype start = at_++;
            if (first == '"')
                skipString();
            else if (first == '!')
                skipUntil([](QChar c) { return c == '\n'; });
            else if (!first.isSpace() && first != '=')
                skipUntil([](QChar c) { return c.isSpace() || c == '='; });
            const QStringView word = text_.sliced(start, at_ - start);
            line_ += static_cast<int>(word.count('\n'));
            if (first == '"' || first == '-' || first == '+' || first == '.' || first.isDigit())
                return word;
        }
        failHere();
    }

    template <class Test>
    void skipUntil(Test found)
    {
        while (at_ < text_.size() && !found(text_[at_]))
            ++at_;
    }

    void skipString()
    {
        for (bool doubled = true; doubled; at_ += doubled ? 2 : 1) {
            skipUntil([](QChar c) { return c == '"'; });
            if (at_ == text_.size())
                failHere();
            doubled = text_.sliced(at_).startsWith(u"\"\"");
        }
    }

    QStringView text_;
    qsizetype at_ = 0;
    int line_ = 1;
};

Tier readTier(PraatScanner& scanner)
{
    Tier tier;
    tier.points = scanner.string() != "IntervalTier";
    tier.name = scanner.string();
    scanner.number(); // The tier's own start and end.
    scanner.number();
    const double entries = scanner.number();
    for (qsizetype i = 0; static_cast<double>(i) < entries; ++i) {
        const double onsetS = scanner.number(), offsetS = tier.points ? onsetS : scanner.number();
        const int line = scanner.line();
        const QString name = scanner.string().trimmed();
        if (name.isEmpty() && !tier.points)
            continue;
        tier.labels.emplace_back(onsetS, offsetS, name == unnamedInterval ? QString() : name);
        tier.lines.push_back(line);
    }
    return tier;
}

/// Whether a tier holds the overlapping labels of another, as "labels +2" does for "labels".
bool continuesTier(const Tier& extra, const Tier& first)
{
    static const QRegularExpression form(R"(^(.*) \+\d+$)");
    const QRegularExpressionMatch found = form.match(extra.name);
    return found.hasMatch() && found.captured(1) == first.name;
}

size_t chooseTier(const std::vector<Tier>& tiers, const QStringList& choices, const QString& wanted)
{
    if (wanted.isEmpty()) { // The first that has labels, and one of intervals before one of points.
        const auto rank = [](const Tier& tier) { return std::pair(tier.labels.empty(), tier.points); };
        const auto best = std::ranges::min_element(tiers, {}, rank);
        const auto continued = [&](const Tier& tier) { return continuesTier(*best, tier); };
        return std::find_if(tiers.begin(), best, continued) - tiers.begin();
    }
    for (std::size_t i = 0; i < tiers.size(); ++i)
        if (wanted == choices[static_cast<qsizetype>(i)] || wanted.compare(tiers[i].name, Qt::CaseInsensitive) == 0)
            return i;
    if (wanted.toUInt() == 0 || wanted.toUInt() > tiers.size())
        fail(Tr::tr("has no tier “%1”. It has: %2").arg(wanted, choices.join(", ")));
    return wanted.toUInt() - 1;
}

/// Adds as few tiers as keep the labels, which are in time order, from overlapping.
void spreadOverTiers(const std::vector<Label>& labels, bool points, std::vector<Tier>& tiers)
{
    using TierEnd = std::pair<double, std::size_t>;
    std::priority_queue<TierEnd, std::vector<TierEnd>, std::greater<>> busy;
    std::priority_queue<std::size_t, std::vector<std::size_t>, std::greater<>> free;
    for (const Label& label : labels) {
        if ((label.onsetS == label.offsetS) != points)
            continue;
        for (; !busy.empty() && (points ? busy.top().first < label.onsetS : busy.top().first <= label.onsetS);
             busy.pop())
            free.push(busy.top().second);
        if (free.empty()) {
            free.push(tiers.size());
            tiers.push_back({.points = points});
        }
        tiers[free.top()].labels.push_back(label);
        busy.emplace(label.offsetS, free.top());
        free.pop();
    }
}

std::vector<Label> withGaps(const std::vector<Label>& labels, double startS, double endS)
{
    std::vector<Label> filled;
    for (const Label& label : labels) {
        if (label.onsetS > startS)
            filled.emplace_back(startS, label.onsetS);
        filled.emplace_back(label.onsetS, label.offsetS,
                            label.name.trimmed().isEmpty() ? unnamedInterval.toString() : label.name);
        startS = label.offsetS;
    }
    if (endS > startS)
        filled.emplace_back(startS, endS);
    return filled;
}

QString writeTier(const Tier& tier, double startS, double endS)
{
    const std::vector<Label> entries = tier.points ? tier.labels : withGaps(tier.labels, startS, endS);
    QString text = QString("        class = \"%1\"\n        name = \"%2\"\n        xmin = %3\n        xmax = %4\n"
                           "        %5: size = %6\n")
                       .arg(tier.points ? "TextTier" : "IntervalTier", tier.name, csvNumber(startS), csvNumber(endS),
                            tier.points ? "points" : "intervals", QString::number(entries.size()));
    const QString point = "        points [%1]:\n            number = %2\n            mark = \"%3\"\n";
    const QString interval =
        "        intervals [%1]:\n            xmin = %2\n            xmax = %3\n            text = \"%4\"\n";
    int count = 0;
    for (const Label& entry : entries) {
        const QString number = QString::number(++count), name = QString(entry.name).replace('"', "\"\"");
        text += tier.points ? point.arg(number, csvNumber(entry.onsetS), name)
                            : interval.arg(number, csvNumber(entry.onsetS), csvNumber(entry.offsetS), name);
    }
    return text;
}

} // namespace

std::optional<LabelTable> readTextGrid(const QString& text, const LabelReadOptions& options)
{
    static const QRegularExpression signature(R"(\A\s*(File type\s*=\s*)?"ooTextFile)");
    if (!text.left(200).contains(signature))
        return {};
    PraatScanner scanner(text);
    scanner.string();
    if (const QString type = scanner.string(); type != "TextGrid")
        fail(Tr::tr("is a Praat %1, not a TextGrid").arg(type));
    scanner.number(); // The whole grid's start and end.
    scanner.number();
    LabelTable table{.formatName = Tr::tr("Praat TextGrid"), .choicesAreTiers = true};
    std::vector<Tier> tiers;
    for (const double count = scanner.number(); static_cast<double>(tiers.size()) < count;) {
        tiers.push_back(readTier(scanner));
        table.nameColumnChoices << QString::number(tiers.size()) + ": " + tiers.back().name;
    }
    if (tiers.empty())
        return table;
    const std::size_t chosen = chooseTier(tiers, table.nameColumnChoices, options.nameColumn);
    table.nameColumn = table.nameColumnChoices[static_cast<qsizetype>(chosen)];
    for (std::size_t t = chosen; t == chosen || (t < tiers.size() && continuesTier(tiers[t], tiers[chosen])); ++t) {
        for (std::size_t i = 0; i < tiers[t].labels.size(); ++i)
            addRow(table, {{}, tiers[t].labels[i]}, tiers[t].lines[i]);
        tiers[t].labels.clear();
    }
    std::size_t unread = 0;
    for (const Tier& tier : tiers)
        unread += tier.labels.size();
    if (unread > 0 && options.nameColumn.isEmpty())
        table.notes << Tr::tr("labels on other tiers than “%1”, which were not read: %2")
                           .arg(table.nameColumn, QLocale().toString(qulonglong{unread}));
    std::ranges::stable_sort(table.rows, {}, [](const LabelRow& row) { return row.label.onsetS; });
    return table;
}

QString writeTextGrid(std::vector<Label> labels, double durationS)
{
    double startS = 0, endS = csvNumber(durationS).toDouble();
    for (Label& label : labels) {
        // As they will be written, or a rounding error would leave an interval of no length.
        label.onsetS = csvNumber(label.onsetS).toDouble();
        label.offsetS = csvNumber(label.offsetS).toDouble();
        startS = std::min(startS, label.onsetS);
        endS = std::max(endS, label.offsetS);
    }
    if (endS == startS)
        endS += 1;
    std::ranges::stable_sort(labels, {}, &Label::onsetS);
    std::vector<Tier> tiers;
    spreadOverTiers(labels, false, tiers);
    if (tiers.empty())
        tiers.emplace_back();
    spreadOverTiers(labels, true, tiers);

    QString text = QString("File type = \"ooTextFile\"\nObject class = \"TextGrid\"\n\nxmin = %1\nxmax = %2\n"
                           "tiers? <exists>\nsize = %3\nitem []:\n")
                       .arg(csvNumber(startS), csvNumber(endS), QString::number(tiers.size()));
    int number = 0;
    for (Tier& tier : tiers) {
        tier.name = ++number == 1 ? "labels" : QString("labels +%1").arg(number);
        text += QString("    item [%1]:\n").arg(number) + writeTier(tier, startS, endS);
    }
    return text;
}

} // namespace refrain
