#include "core/pipeline/song/SongLanes.h"

#include "core/learn/ClusterScores.h"
#include "core/pipeline/model/AnalysisStore.h"
#include "core/text/Text.h"

#include <QCryptographicHash>

namespace refrain {
namespace {

constexpr auto laneSettingsKey = "song_structure";
/// By recording, a hash of the lanes as they were proposed.
constexpr auto proposalsKey = "song_proposals";
constexpr std::array allLanes{SongsLane, ThemesLane, PhrasesLane};

SetKind kindOfLane(SongLane lane)
{
    return std::array{SetKind::Songs, SetKind::Themes, SetKind::Phrases}[lane];
}

LabelSet newLaneSet(SongLane lane)
{
    return {.name = defaultSetName(kindOfLane(lane)), .kind = kindOfLane(lane), .extraColumns = {"Singer"}};
}

Id laneSetId(const ProjectState& project, SongLane lane)
{
    const LabelSet* set = project.labelSet(kindOfLane(lane));
    return set ? set->id : 0;
}

/// Empty where the lanes are.
QString laneFingerprint(const ProjectState& project, Id recording)
{
    QString text;
    for (const SongLane lane : allLanes)
        for (const auto labels = project.labels(laneSetId(project, lane), recording); const Label& label : *labels)
            text += QString::asprintf("%d %.6f %.6f ", lane, label.onsetS, label.offsetS) + label.name + '\t' +
                    label.extras.join(QString()) + '\n';
    return text.isEmpty() ? text : QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha1).toHex();
}

/// Finds the label at a time. Where several overlap, the one that starts last.
class LaneLookup {
public:
    LaneLookup(const Labels& labels, const SongStructure::Sequence& sequence)
    {
        for (const ProjectLabel& label : labels) {
            if (const QString singer = label.extras.value(0);
                !sequence.sharesRecording || singer.isEmpty() || singer == sequence.singer) {
                labels_.push_back(&label);
                reachS_.push_back(std::max(label.offsetS, reachS_.empty() ? 0 : reachS_.back()));
            }
        }
    }

    const ProjectLabel* atMiddleOf(const Label& stretch) const
    {
        const double timeS = (stretch.onsetS + stretch.offsetS) / 2;
        for (auto i = std::ranges::upper_bound(labels_, timeS, {}, &Label::onsetS) - labels_.begin() - 1;
             i >= 0 && reachS_[i] >= timeS; --i)
            if (labels_[i]->offsetS >= timeS)
                return labels_[i];
        return nullptr;
    }

private:
    std::vector<const ProjectLabel*> labels_;
    std::vector<double> reachS_; ///< The latest end so far.
};

/// The lanes of each sequence in turn. Those of one singer and recording come together, and share the work.
class SequenceLanes {
public:
    explicit SequenceLanes(const SongLanes& lanes) : lanes_(lanes) {}

    /// Null where that recording has no lanes.
    const LaneLookup* of(const SongStructure::Sequence& sequence)
    {
        if (const std::pair voice(sequence.recording, sequence.singer); std::exchange(voice_, voice) != voice) {
            lookups_.clear();
            if (const auto found = lanes_.find(sequence.recording); found != lanes_.end())
                for (const Labels& labels : found->second)
                    lookups_.emplace_back(labels, sequence);
        }
        return lookups_.empty() ? nullptr : lookups_.data();
    }

private:
    const SongLanes& lanes_;
    std::pair<Id, QString> voice_;
    std::vector<LaneLookup> lookups_;
};

/// Each of our themes takes the name that the edited lanes give most of its phrases, or else an unused one.
void adoptThemeNames(SongStructure& structure, const SongLanes& edited)
{
    QStringList taken;
    for (const auto& [recording, lanes] : edited)
        for (const Label& theme : lanes[ThemesLane])
            taken << theme.name;
    taken.removeDuplicates();
    std::vector<int> ours, theirs;
    SequenceLanes lookups(edited);
    for (Index i = 0; i < std::ssize(structure.phrases); ++i) {
        const LaneLookup* lanes = lookups.of(structure.sequenceOf(i));
        const Label* theme = lanes ? lanes[ThemesLane].atMiddleOf(structure.stretchOf({i, i + 1})) : nullptr;
        if (theme && structure.phrases[i].theme != noTheme) {
            ours.push_back(structure.phrases[i].theme);
            theirs.push_back(static_cast<int>(taken.indexOf(theme->name)));
        }
    }
    std::vector<Contingency::Cell> votes = Contingency(ours, theirs).cells;
    std::ranges::stable_sort(votes, {}, &Contingency::Cell::count);
    QHash<int, QString> adopted;
    for (const Contingency::Cell& vote : votes)
        adopted[vote.a] = taken[vote.b];
    for (int theme = 0, number = 0; theme < structure.themeNames.size(); ++theme) {
        while (!adopted.contains(theme))
            if (const QString name = themeName(++number); !taken.contains(name))
                adopted[theme] = name;
        structure.themeNames[theme] = adopted[theme];
    }
}

SongLanes lanesOf(const SongStructure& structure)
{
    SongLanes lanes;
    const auto add = [&](SongLane lane, SongStructure::Passage passage, const QString& name) {
        const SongStructure::Sequence& sequence = structure.sequenceOf(passage.first);
        Label& label = lanes[sequence.recording][lane].emplace_back(ProjectLabel{structure.stretchOf(passage)});
        label.name = name;
        label.extras = QStringList{sequence.sharesRecording ? sequence.singer : QString()};
    };
    for (int song = 0; const std::vector<Index>& phrases : structure.phrasesBySong())
        add(SongsLane, {phrases.front(), phrases.back() + 1}, structure.songNames[song++]);
    for (const SongStructure::Passage rendition : structure.renditions())
        if (const int theme = structure.phrases[rendition.first].theme; theme != noTheme)
            add(ThemesLane, rendition, structure.themeNames[theme]);
    for (Index i = 0; i < std::ssize(structure.phrases); ++i)
        add(PhrasesLane, {i, i + 1}, {}); // The lane above names it.
    for (auto& [recording, lists] : lanes)
        for (Labels& labels : lists)
            std::ranges::stable_sort(labels, {}, &Label::onsetS);
    return lanes;
}

void readPhrases(SongStructure& structure, const SongLanes& lanes)
{
    SequenceLanes lookups(lanes);
    for (int s = 0; s < std::ssize(structure.sequences); ++s) {
        const SongStructure::Sequence& sequence = structure.sequences[s];
        const LaneLookup* lookup = lookups.of(sequence);
        const Label* before = nullptr;
        for (Index i = 0; lookup && i < std::ssize(sequence.units); ++i) {
            const Label* phrase = lookup[PhrasesLane].atMiddleOf(sequence.units[i]);
            if (std::exchange(before, phrase) != phrase && phrase)
                structure.phrases.push_back({s, i});
            if (phrase)
                structure.phrases.back().end = i + 1;
        }
    }
}

void readThemesAndSongs(SongStructure& structure, const SongLanes& lanes)
{
    SequenceLanes lookups(lanes);
    std::map<std::pair<const Label*, QString>, int> songs;
    std::vector<const Label*> themes;
    for (Index i = 0; i < std::ssize(structure.phrases); ++i) {
        const LaneLookup* lookup = lookups.of(structure.sequenceOf(i));
        const Label stretch = structure.stretchOf({i, i + 1});
        if (const Label* theme = themes.emplace_back(lookup[ThemesLane].atMiddleOf(stretch)))
            structure.themeNames << theme->name;
        if (const Label* song = lookup[SongsLane].atMiddleOf(stretch)) {
            const auto [place, isNew] = songs.try_emplace({song, structure.sequenceOf(i).singer}, songs.size());
            if (isNew)
                structure.songNames << song->name;
            structure.phrases[i].song = place->second;
        }
    }
    QStringList& names = structure.themeNames;
    names.removeDuplicates();
    std::stable_sort(names.begin(), names.end(), naturallyBefore);
    for (std::size_t i = 0; i < themes.size(); ++i)
        structure.phrases[i].theme = themes[i] ? static_cast<int>(names.indexOf(themes[i]->name)) : noTheme;
}

} // namespace

LaneSettings laneSettings(const ProjectState& project)
{
    const QJsonObject stored = project.settings[laneSettingsKey].toObject();
    const LabelSet* set = project.labelSet(stored["unit_set"].toInteger());
    for (const auto fallback : {referenceSet, foundUnitsSet})
        set = set ? set : fallback(project);
    return {set ? set->id : 0, {stored["gap_s"].toDouble(), stored["theme_similarity"].toDouble()}};
}

SongLanes storedLanes(const ProjectState& project)
{
    SongLanes lanes;
    for (const SongLane lane : allLanes)
        for (const Id set = laneSetId(project, lane); const Recording& recording : project.recordings)
            if (const auto labels = project.labels(set, recording.id); !labels->empty())
                lanes[recording.id][lane] = *labels;
    return lanes;
}

bool hasEditedLanes(const ProjectState& project, Id recording)
{
    const QString fingerprint = laneFingerprint(project, recording);
    return !fingerprint.isEmpty() &&
           fingerprint != project.settings[proposalsKey][QString::number(recording)].toString();
}

QStringList editedLanesNote(const ProjectState& project)
{
    QStringList names;
    for (const Recording& recording : project.recordings)
        if (hasEditedLanes(project, recording.id))
            names << recording.name();
    if (names.isEmpty())
        return {};
    return {
        Tr::tr("These recordings keep their phrases, themes and songs as you edited them: %1").arg(names.join(", "))};
}

SongLanes proposeLanes(const ProjectState& project, const LaneSettings& settings, const Task& task)
{
    SongStructure structure = proposeStructure(songSource(project, settings.unitSet), settings.structure, task);
    SongLanes lanes = storedLanes(project);
    std::erase_if(lanes, [&](const auto& entry) { return !hasEditedLanes(project, entry.first); });
    adoptThemeNames(structure, lanes);
    lanes.merge(lanesOf(structure));
    return lanes;
}

void storeLanes(Project& project, const LaneSettings& settings, const SongLanes& lanes)
{
    project.edit([&] {
        const ProjectState before = project.state();
        std::array<Id, 3> sets{};
        for (const SongLane lane : allLanes)
            sets[lane] = laneSetId(before, lane) ? laneSetId(before, lane) : project.put(newLaneSet(lane));
        QJsonObject proposals = before.settings[proposalsKey].toObject();
        for (const Recording& recording : before.recordings) {
            if (hasEditedLanes(before, recording.id))
                continue;
            const auto proposed = lanes.find(recording.id);
            for (const SongLane lane : allLanes) {
                LabelChange change{sets[lane], recording.id, *before.labels(sets[lane], recording.id),
                                   proposed == lanes.end() ? Labels() : proposed->second[lane]};
                project.changeLabels(change);
            }
            proposals[QString::number(recording.id)] = laneFingerprint(project.state(), recording.id);
        }
        project.setSetting(proposalsKey, proposals);
        project.setSetting(laneSettingsKey, QJsonObject{{"unit_set", settings.unitSet},
                                                        {"gap_s", settings.structure.gapS},
                                                        {"theme_similarity", settings.structure.themeSimilarity}});
    });
}

void removeLanes(Project& project)
{
    project.edit([&] {
        for (const SongLane lane : allLanes)
            if (const Id set = laneSetId(project.state(), lane))
                project.removeLabelSet(set);
        project.setSetting(proposalsKey, QJsonValue::Undefined);
    });
}

SongStructure structureFromLanes(const ProjectState& project, const LaneSettings& settings, const SongLanes& lanes)
{
    SongStructure structure = sequencesOf(songSource(project, settings.unitSet).recordings, settings.structure.gapS);
    readPhrases(structure, lanes);
    readThemesAndSongs(structure, lanes);
    return structure;
}

} // namespace refrain
