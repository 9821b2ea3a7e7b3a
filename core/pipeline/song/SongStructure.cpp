#include "core/pipeline/song/SongStructure.h"

#include "core/base/Median.h"
#include "core/learn/ClusterScores.h"
#include "core/song/Phrases.h"
#include "core/song/Songs.h"
#include "core/text/Text.h"

#include <QSet>

namespace refrain {
namespace {

/// About half a minute for a humpback, and a second and a half for a finch.
constexpr double gapInUsualSteps = 15;

/// Sorts the names, and gives each its place.
QHash<QString, int> numberNames(const QSet<QString>& names, QStringList& sorted)
{
    sorted = names.values();
    sorted.sort(); // Names that differ only in case keep one order.
    std::stable_sort(sorted.begin(), sorted.end(), naturallyBefore);
    QHash<QString, int> numbers;
    for (int i = 0; i < sorted.size(); ++i)
        numbers[sorted[i]] = i;
    return numbers;
}

/// A recording's units by singer, each in order of onset.
std::vector<SongStructure::Sequence> voicesIn(const SungRecording& recording)
{
    const auto column = [&](const QStringList& headings) {
        return std::ranges::find_if(recording.extraColumns,
                                    [&](const QString& one) { return headings.contains(one, Qt::CaseInsensitive); }) -
               recording.extraColumns.begin();
    };
    const auto singerColumn = column({"singer", "individual"}), populationColumn = column({"population"});
    std::map<QString, SongStructure::Sequence> bySinger;
    for (const Label& unit : recording.units) {
        const QString named = unit.extras.value(singerColumn), singer = named.isEmpty() ? recording.singer : named;
        auto& voice = bySinger
                          .try_emplace(singer, SongStructure::Sequence{recording.id, recording.path, singer,
                                                                       recording.population})
                          .first->second;
        if (const QString population = unit.extras.value(populationColumn); !population.isEmpty())
            voice.population = population;
        const QString name = unit.name.trimmed();
        voice.units.push_back(
            {unit.onsetS, unit.offsetS, name.isEmpty() ? Tr::tr("(no name)") : name, unit.lowHz, unit.highHz});
    }
    std::vector<SongStructure::Sequence> voices;
    for (auto& [singer, voice] : bySinger) {
        std::ranges::stable_sort(voice.units, {}, &Label::onsetS);
        voice.sharesRecording = bySinger.size() > 1;
        voices.push_back(std::move(voice));
    }
    return voices;
}

double pauseBefore(const std::vector<Label>& units, Index i)
{
    return i > 0 && i < std::ssize(units) ? std::max(units[i].onsetS - units[i - 1].offsetS, 0.0) : 0;
}

void addPhrases(SongStructure& structure, const Task& task)
{
    std::vector<UnitSequence> sequences;
    for (const SongStructure::Sequence& sequence : structure.sequences) {
        auto& pausesS = sequences.emplace_back(UnitSequence{sequence.types}).pausesS;
        for (Index i = 0; i < std::ssize(sequence.units); ++i)
            pausesS.push_back(pauseBefore(sequence.units, i));
    }
    for (int s = 0; std::vector<Index> & starts : findPhrases(sequences, task)) {
        starts.push_back(std::ssize(sequences[s].types));
        for (std::size_t i = 1; i < starts.size(); ++i)
            structure.phrases.push_back({s, starts[i - 1], starts[i]});
        ++s;
    }
}

SongStructure transcribed(const Transcription& transcription)
{
    SongStructure structure{.transcription = transcription};
    QSet<QString> names;
    for (const TranscribedPhrase& phrase : transcription)
        names += QSet(phrase.units.begin(), phrase.units.end());
    const QHash<QString, int> types = numberNames(names, structure.typeNames);
    auto& sequences = structure.sequences;
    for (const TranscribedPhrase& phrase : transcription) {
        if (sequences.empty() || sequences.back().singer != phrase.singer ||
            sequences.back().population != phrase.population)
            sequences.push_back({.singer = phrase.singer, .population = phrase.population});
        Symbols& sung = sequences.back().types;
        structure.phrases.push_back(
            {static_cast<int>(sequences.size()) - 1, std::ssize(sung), std::ssize(sung) + phrase.units.size()});
        for (const QString& unit : phrase.units)
            sung.push_back(types[unit]);
    }
    return structure;
}

void addThemes(SongStructure& structure, double leastSimilarity, const Task& task)
{
    const Themes themes = findThemes(structure.phraseUnits(), leastSimilarity, task);
    structure.used.themeSimilarity = themes.leastSimilarity;
    for (std::size_t i = 0; i < structure.phrases.size(); ++i)
        if (const int theme = structure.phrases[i].theme = themes.ofPhrase[i]; theme == structure.themeNames.size())
            structure.themeNames << themeName(theme + 1);
}

/// Scores our themes against those of the transcription, which then take their place unless `keepOurs`.
void weighWrittenThemes(SongStructure& structure, bool keepOurs)
{
    QSet<QString> names;
    for (const TranscribedPhrase& phrase : structure.transcription)
        if (!phrase.theme.isEmpty())
            names << phrase.theme;
    if (names.isEmpty())
        return;
    QStringList writtenNames;
    const QHash<QString, int> numbers = numberNames(names, writtenNames);
    std::vector<int> written, ours;
    for (std::size_t i = 0; i < structure.phrases.size(); ++i) {
        const int theme = numbers.value(structure.transcription[i].theme, noTheme);
        if (theme != noTheme) {
            written.push_back(theme);
            ours.push_back(structure.phrases[i].theme - noTheme);
        }
        if (!keepOurs)
            structure.phrases[i].theme = theme;
    }
    structure.themeAmi = adjustedMutualInformation(Contingency(written, ours));
    if (!keepOurs)
        structure.themeNames = writtenNames;
}

void addSongs(SongStructure& structure)
{
    std::vector<SungPhrase> sung;
    for (const SongStructure::Phrase& phrase : structure.phrases)
        sung.push_back(
            {phrase.theme, phrase.sequence, pauseBefore(structure.sequences[phrase.sequence].units, phrase.first)});
    const std::vector<int> songs = findSongs(sung);
    std::map<std::pair<QString, QString>, int> counts;
    for (Index i = 0; i < std::ssize(songs); ++i) {
        structure.phrases[i].song = songs[i];
        if (const auto& sequence = structure.sequenceOf(i); songs[i] == structure.songNames.size())
            structure.songNames << Tr::tr("Song %1").arg(++counts[{sequence.population, sequence.singer}]);
    }
}

std::vector<std::vector<Index>> phrasesBy(const SongStructure& structure, int SongStructure::Phrase::*group,
                                          Index groups)
{
    std::vector<std::vector<Index>> members(groups);
    for (Index i = 0; i < std::ssize(structure.phrases); ++i)
        if (const int number = structure.phrases[i].*group; number >= 0)
            members[number].push_back(i);
    return members;
}

} // namespace

Symbols SongStructure::unitsOf(Index phrase) const
{
    const Symbols& types = sequenceOf(phrase).types;
    return {types.begin() + phrases[phrase].first, types.begin() + phrases[phrase].end};
}

std::vector<Phrase> SongStructure::phraseUnits() const
{
    std::vector<refrain::Phrase> all;
    for (Index i = 0; i < std::ssize(phrases); ++i)
        all.push_back({unitsOf(i), phrases[i].sequence});
    return all;
}

Label SongStructure::stretchOf(Passage passage) const
{
    return {sequenceOf(passage.first).units[phrases[passage.first].first].onsetS,
            sequenceOf(passage.end - 1).units[phrases[passage.end - 1].end - 1].offsetS};
}

std::vector<SongStructure::Passage> SongStructure::renditions() const
{
    const auto place = [this](Index i) { return std::tuple(phrases[i].sequence, phrases[i].song, phrases[i].theme); };
    std::vector<Passage> passages;
    for (Index i = 0; i < std::ssize(phrases); ++i) {
        if (i == 0 || place(i) != place(i - 1))
            passages.push_back({i});
        passages.back().end = i + 1;
    }
    return passages;
}

std::vector<std::vector<Index>> SongStructure::phrasesByTheme() const
{
    return phrasesBy(*this, &Phrase::theme, themeNames.size());
}

std::vector<std::vector<Index>> SongStructure::phrasesBySong() const
{
    return phrasesBy(*this, &Phrase::song, songNames.size());
}

Symbols SongStructure::themeOrder(std::span<const Index> chosen) const
{
    Symbols themes;
    for (const Index phrase : chosen)
        if (phrases[phrase].theme != noTheme)
            themes.push_back(phrases[phrase].theme);
    return withShortRuns(themes, 1);
}

Index SongStructure::medianPhrase(std::span<const Index> chosen, const Matrix& costs, const Task& task) const
{
    std::vector<Symbols> strings;
    for (const Index phrase : chosen)
        strings.push_back(unitsOf(phrase));
    return chosen[setMedian(strings, costs, task.silent())];
}

SongStructure sequencesOf(std::span<const SungRecording> recordings, double gapS)
{
    std::vector<SongStructure::Sequence> voices;
    for (const SungRecording& recording : recordings)
        std::ranges::move(voicesIn(recording), std::back_inserter(voices));
    QSet<QString> names;
    std::vector<double> stepsS;
    for (const SongStructure::Sequence& voice : voices) {
        for (std::size_t i = 0; i < voice.units.size(); ++i) {
            names << voice.units[i].name;
            if (i > 0 && voice.units[i].onsetS > voice.units[i - 1].onsetS)
                stepsS.push_back(voice.units[i].onsetS - voice.units[i - 1].onsetS);
        }
    }
    SongStructure structure;
    structure.used.gapS = gapS > 0 ? gapS : gapInUsualSteps * medianOf(std::move(stepsS));
    const QHash<QString, int> types = numberNames(names, structure.typeNames);
    for (SongStructure::Sequence& voice : voices) {
        const std::vector<Label> units = std::exchange(voice.units, {});
        for (Index i = 0; i < std::ssize(units); ++i) {
            if (i == 0 || pauseBefore(units, i) > structure.used.gapS)
                structure.sequences.push_back(voice);
            structure.sequences.back().units.push_back(units[i]);
            structure.sequences.back().types.push_back(types[units[i].name]);
        }
    }
    return structure;
}

SongStructure proposeStructure(const SongSource& source, const StructureSettings& settings, const Task& task)
{
    SongStructure structure = source.transcription.empty() ? sequencesOf(source.recordings, settings.gapS)
                                                           : transcribed(source.transcription);
    if (structure.sequences.empty())
        fail(Tr::tr("There are no units to find phrases in."));
    if (structure.hasTimes())
        addPhrases(structure, task.part(0, 0.5));
    addThemes(structure, settings.themeSimilarity, task.part(0.5, 1));
    structure.used.regroup = settings.regroup;
    weighWrittenThemes(structure, settings.regroup);
    addSongs(structure);
    return structure;
}

QString themeName(int number)
{
    return Tr::tr("Theme %1").arg(number);
}

} // namespace refrain
