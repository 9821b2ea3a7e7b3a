#include "core/pipeline/song/SongTables.h"

#include "core/tables/Csv.h"
#include "core/text/Text.h"

#include <numeric>

namespace refrain {
namespace {

Repertoire repertoireIn(const SongStructure& structure, std::span<const Index> sequences,
                        const std::vector<std::vector<Index>>& phrasesBySequence)
{
    std::vector<Symbols> units, themes;
    for (const Index s : sequences) {
        units.push_back(structure.sequences[s].types);
        themes.push_back(structure.themeOrder(phrasesBySequence[s]));
    }
    return {{}, {}, Transitions(units), Transitions(themes)};
}

std::vector<ThemeSummary> summariseThemes(const SongStructure& structure, const Task& task)
{
    std::vector<ThemeSummary> themes;
    for (const std::vector<Index>& phrases : structure.phrasesByTheme()) {
        ThemeSummary theme{.phrases = std::ssize(phrases), .medianPhrase = structure.medianPhrase(phrases, {}, task)};
        for (const Symbols median = structure.unitsOf(theme.medianPhrase); const Index phrase : phrases)
            theme.similarity += levenshteinSimilarity(structure.unitsOf(phrase), median);
        theme.similarity /= static_cast<double>(theme.phrases);
        themes.push_back(theme);
    }
    for (const SongStructure::Passage rendition : structure.renditions())
        if (const int theme = structure.phrases[rendition.first].theme; theme != noTheme)
            ++themes[theme].renditions;
    return themes;
}

const QStringList placeHeadings{"file", "onset_s", "offset_s", "population", "singer", "song"};

QStringList placeCells(const SongStructure& structure, SongStructure::Passage passage)
{
    const SongStructure::Sequence& sequence = structure.sequenceOf(passage.first);
    QStringList times(2);
    if (structure.hasTimes())
        times = {csvNumber(structure.stretchOf(passage).onsetS, 6), csvNumber(structure.stretchOf(passage).offsetS, 6)};
    return QStringList{sequence.path} + times +
           QStringList{sequence.population, sequence.singer,
                       structure.songNames.value(structure.phrases[passage.first].song)};
}

QString phrasesCsv(const SongStructure& structure)
{
    const bool written = !structure.hasTimes();
    QString table = csvLine(placeHeadings + QStringList{"theme", "units"} +
                            (written ? QStringList{"id", "transcribed_theme"} : QStringList()));
    for (Index i = 0; i < std::ssize(structure.phrases); ++i) {
        QStringList cells = placeCells(structure, {i, i + 1});
        cells << structure.themeNames.value(structure.phrases[i].theme)
              << spelledOut(structure.unitsOf(i), structure.typeNames);
        if (written)
            cells << structure.transcription[i].id << structure.transcription[i].theme;
        table += csvLine(cells);
    }
    return table;
}

QString renditionsCsv(const SongStructure& structure)
{
    QString table = csvLine(placeHeadings + QStringList{"theme", "phrases"});
    for (const SongStructure::Passage rendition : structure.renditions())
        if (const int theme = structure.phrases[rendition.first].theme; theme != noTheme)
            table += csvLine(placeCells(structure, rendition)
                             << structure.themeNames[theme] << QString::number(rendition.end - rendition.first));
    return table;
}

QString songsCsv(const SongStructure& structure)
{
    QString table = csvLine(placeHeadings + QStringList{"phrases", "themes"});
    for (const std::vector<Index>& phrases : structure.phrasesBySong())
        table += csvLine(placeCells(structure, {phrases.front(), phrases.back() + 1})
                         << QString::number(phrases.size())
                         << spelledOut(structure.themeOrder(phrases), structure.themeNames));
    return table;
}

QString themesCsv(const SongReport& report)
{
    const SongStructure& structure = report.structure;
    QString table = csvLine({"theme", "phrases", "renditions", "set_median", "similarity_to_median"});
    for (int t = 0; const ThemeSummary& theme : report.themes)
        table += csvLine({structure.themeNames[t++], QString::number(theme.phrases), QString::number(theme.renditions),
                          spelledOut(structure.unitsOf(theme.medianPhrase), structure.typeNames),
                          csvNumber(theme.similarity, 4)});
    return table;
}

QString repertoireCsv(const SongReport& report)
{
    QString table = csvLine({"population", "singer", "unit", "count", "share"});
    for (const Repertoire& singer : report.singers)
        for (const auto& [type, count] : singer.units.counts)
            table +=
                csvLine({singer.population, singer.singer, report.structure.typeNames[type], QString::number(count),
                         csvNumber(static_cast<double>(count) / static_cast<double>(singer.units.total), 6)});
    return table;
}

QString entropyCsv(const SongReport& report)
{
    QString table = csvLine({"population", "singer", "of", "count", "repertoire", "h0_bits", "h1_bits", "h2_bits"});
    for (const Repertoire& singer : report.singers)
        for (const auto& [name, sung] : {std::pair("units", &singer.units), {"themes", &singer.themes}})
            table += csvLine({singer.population, singer.singer, name, QString::number(sung->total),
                              QString::number(sung->counts.size()), csvNumber(sung->zeroOrderBits(), 4),
                              csvNumber(sung->firstOrderBits(), 4), csvNumber(sung->secondOrderBits(), 4)});
    return table;
}

QJsonObject entropyJson(const Transitions& sung)
{
    return {{"h0", sung.zeroOrderBits()}, {"h1", sung.firstOrderBits()}, {"h2", sung.secondOrderBits()}};
}

} // namespace

QStringList SongReport::doubts() const
{
    const bool transcribed = structure.themeAmi && !structure.used.regroup;
    if (repetition.isClear() || themes.empty() || transcribed)
        return {};
    return {Tr::tr("Successive phrases are hardly more alike than chance, so these themes may mean little.")};
}

SongReport reportOn(SongStructure structure, const Task& task)
{
    std::vector<std::vector<Index>> phrasesBySequence(structure.sequences.size());
    for (Index i = 0; i < std::ssize(structure.phrases); ++i)
        phrasesBySequence[structure.phrases[i].sequence].push_back(i);
    std::vector<Index> every(structure.sequences.size());
    std::iota(every.begin(), every.end(), 0);
    std::map<std::pair<QString, QString>, std::vector<Index>> bySinger;
    for (const Index s : every)
        bySinger[{structure.sequences[s].population, structure.sequences[s].singer}].push_back(s);

    SongReport report{{}, summariseThemes(structure, task), repertoireIn(structure, every, phrasesBySequence)};
    for (const auto& [owner, sequences] : bySinger) {
        Repertoire& singer = report.singers.emplace_back(repertoireIn(structure, sequences, phrasesBySequence));
        std::tie(singer.population, singer.singer) = owner;
    }
    report.repetition = repetitionOf(structure.phraseUnits());
    report.structure = std::move(structure);
    return report;
}

QString spelledOut(const Symbols& symbols, const QStringList& names)
{
    QStringList words;
    for (const int symbol : symbols)
        words << names[symbol];
    return words.join(std::ranges::any_of(names, [](const QString& name) { return name.contains(' '); }) ? ", " : " ");
}

QJsonObject songSummary(const SongReport& report)
{
    const SongStructure& structure = report.structure;
    QJsonObject summary{{"singers", qint64{std::ssize(report.singers)}},
                        {"sequences", qint64{std::ssize(structure.sequences)}},
                        {"units", qint64{report.all.units.total}},
                        {"unit_types", structure.typeNames.size()},
                        {"phrases", qint64{std::ssize(structure.phrases)}},
                        {"themes", structure.themeNames.size()},
                        {"songs", structure.songNames.size()},
                        {"unit_entropy_bits", entropyJson(report.all.units)},
                        {"theme_entropy_bits", entropyJson(report.all.themes)}};
    summary["neighbour_similarity"] = report.repetition.neighbours;
    summary["chance_similarity"] = report.repetition.chance;
    if (structure.hasTimes())
        summary["gap_s"] = structure.used.gapS;
    if (structure.used.themeSimilarity > 0)
        summary["theme_similarity"] = structure.used.themeSimilarity;
    if (structure.themeAmi)
        summary["theme_ami"] = *structure.themeAmi;
    return summary;
}

QJsonObject comparisonSummary(const SongComparison& comparison)
{
    const double correlation = comparison.tree.copheneticCorrelation;
    return {{"items", qint64{std::ssize(comparison.items)}},
            {"replicates", comparison.settings.replicates},
            {"cophenetic_correlation", std::isnan(correlation) ? QJsonValue() : correlation}};
}

QByteArray transitionsCsv(const Transitions& transitions, const QStringList& names)
{
    QString table = csvLine({"from", "to", "count", "probability"});
    for (const auto& [pair, count] : transitions.pairs)
        table += csvLine({names[pair.first], names[pair.second], QString::number(count),
                          csvNumber(transitions.probability(pair.first, pair.second), 6)});
    return table.toUtf8();
}

QMap<QString, QByteArray> songTables(const SongReport& report)
{
    const SongStructure& structure = report.structure;
    return {{"phrases.csv", phrasesCsv(structure).toUtf8()},
            {"renditions.csv", renditionsCsv(structure).toUtf8()},
            {"songs.csv", songsCsv(structure).toUtf8()},
            {"themes.csv", themesCsv(report).toUtf8()},
            {"repertoire.csv", repertoireCsv(report).toUtf8()},
            {"entropy.csv", entropyCsv(report).toUtf8()},
            {"unit-transitions.csv", transitionsCsv(report.all.units, structure.typeNames)},
            {"theme-transitions.csv", transitionsCsv(report.all.themes, structure.themeNames)}};
}

QByteArray comparedCsv(const SongStructure& structure, const SongComparison& comparison)
{
    const QStringList& names = comparison.comparesThemeNames() ? structure.themeNames : structure.typeNames;
    QString table = csvLine({"name", "compared_as"});
    for (const SongComparison::Item& item : comparison.items)
        table += csvLine({item.name, spelledOut(item.symbols, names)});
    return table.toUtf8();
}

} // namespace refrain
