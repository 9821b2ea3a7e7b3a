#include "core/labels/Sidecars.h"

#include "core/audio/AudioFolder.h"
#include "core/base/Error.h"
#include "core/text/Text.h"

#include <QDir>
#include <QSet>

#include <set>

namespace refrain {
namespace {

QString foldedStem(const QString& stem)
{
    return stem.normalized(QString::NormalizationForm_C).toCaseFolded();
}

/// Whether a file may hold labels. Of JSON files, which mostly hold other things, only "song.wav.json" does.
bool mayBeSidecar(const QFileInfo& file)
{
    const QString extension = file.suffix().toLower();
    return extension == "json" ? recordingExtensions().contains(file.fileName().section('.', -2, -2).toLower())
                               : labelExtensions().contains(extension);
}

/// The label files of one folder, by the stem of their recording.
struct FolderListing {
    struct Candidate {
        QString fileName;
        QString kind;
    };
    QHash<QString, QList<Candidate>> candidates;
    QSet<QString> recordingStems;
};

class SidecarReader {
public:
    SidecarReader(const LabelTargets& recordings, LabelReadOptions options)
        : recordings_(recordings), options_(std::move(options))
    {
        found_.byRecording.resize(recordings.matcher.paths().size());
    }

    void readBeside(int owner)
    {
        const QFileInfo recording(recordings_.matcher.paths()[owner]);
        const QString folder = recording.absolutePath();
        if (!folders_.contains(folder))
            folders_[folder] = listFolder(folder);
        const FolderListing& listing = folders_[folder];
        for (const auto& [fileName, kind] : listing.candidates.value(foldedStem(recording.completeBaseName()))) {
            try {
                read(QDir(folder).filePath(fileName), kind, owner, listing);
            } catch (const Error& error) {
                found_.warnings << error.what();
            }
        }
    }

    Sidecars finish()
    {
        for (std::vector<SidecarLabels>& files : found_.byRecording) {
            std::ranges::stable_sort(files, {}, &SidecarLabels::isBesideAnother);
            if (files.size() > 1 && files.back().isBesideAnother)
                dropCopies(files);
        }
        if (unnamed_ > 0)
            found_.readings << Tr::tr("Labels without a name in the files beside the recordings: %L1").arg(unnamed_);
        found_.warnings.removeDuplicates();
        return std::move(found_);
    }

private:
    FolderListing listFolder(const QString& folder)
    {
        static const QStringList afterUnderscore{"annotations.csv", "stats.xlsx"}; // As DAS and DeepSqueak name them.
        const QFileInfoList files = QDir(folder).entryInfoList(QDir::Files, QDir::Name);
        FolderListing listing;
        for (const QFileInfo& file : files)
            if (recordingExtensions().contains(file.suffix().toLower()))
                listing.recordingStems << foldedStem(file.completeBaseName());
        for (const QFileInfo& file : files) {
            if (!mayBeSidecar(file))
                continue;
            // The longest stem wins: "a.b.csv" belongs to "a.b.wav" if that exists, and else to "a.wav".
            const QString name = file.fileName();
            for (qsizetype end = name.lastIndexOf('.'); end > 0; --end) {
                const QString kind = name.sliced(end + 1), folded = kind.toCaseFolded();
                if (name[end] != '.' && !(name[end] == '_' && afterUnderscore.contains(folded)))
                    continue;
                const QString stem = foldedStem(name.first(end));
                if (!kind.front().isDigit()) {
                    if (!kindSpellings_.contains(folded))
                        kindSpellings_[folded] = kind;
                    listing.candidates[stem] << FolderListing::Candidate{name, kindSpellings_[folded]};
                }
                if (listing.recordingStems.contains(stem))
                    break;
            }
        }
        return listing;
    }

    /// Whether a table's rows are all for the recording beside it, though it names another. That is so if it names
    /// just one, which is nowhere to be seen and is not a later file of a sequence: the recording has been renamed.
    bool isAllForOwner(const LabelTable& table, int owner, const FolderListing& listing)
    {
        const QStringList named = recordingsIn(table);
        if (named.size() != 1)
            return false;
        const QString& recording = recordings_.matcher.paths()[owner];
        const int match = recordings_.matcher.match(named, table.path).front();
        if (recordingKey(named.front()) == recordingKey(recording))
            return match < 0 || recordingIdentity(recordings_.matcher.paths()[match]) == recordingIdentity(recording);
        if (match != RecordingMatcher::Absent || listing.recordingStems.contains(recordingKey(named.front())) ||
            std::ranges::any_of(table.rows, [](const LabelRow& row) { return row.fileStartS != 0; }))
            return false;
        found_.warnings << Tr::tr("%1: names %2, which is not here, so its labels went to %3.")
                               .arg(QDir::toNativeSeparators(table.path), baseName(named.front()), baseName(recording));
        return true;
    }

    void read(const QString& path, const QString& kind, int owner, const FolderListing& listing)
    {
        if (!recordings_.infos.empty())
            options_.findRecording = [this, path, owner](const QString& name) {
                return recordings_.infoOf(name, path, owner);
            };
        const LabelTable table = readLabelFile(path, options_);
        found_.warnings << describeSkipped(path, table);
        if (const QString way = describeReading({}, table); involvedAChoice(table) && !ways_.contains(way)) {
            ways_ << way;
            found_.readings << describeReading(path, table);
        }
        auto placed = placeLabels(table, recordings_, owner, isAllForOwner(table, owner, listing), found_.warnings);
        placed.try_emplace(owner);
        for (auto& [index, labels] : placed) {
            unnamed_ += std::ranges::count_if(labels, [](const Label& label) { return label.name.isEmpty(); });
            found_.byRecording[index].push_back(
                {path, kind, std::move(labels), table.extraColumns, table.nameColumn, index != owner});
        }
    }

    /// Drops the labels that an earlier file of the same kind has, as when one table lies beside each of its
    /// recordings.
    static void dropCopies(std::vector<SidecarLabels>& files)
    {
        const auto identity = [](const QString& kind, const Label& label) {
            return std::tuple(label.onsetS, label.offsetS, label.lowHz, label.highHz, label.channel, label.name, kind);
        };
        std::set<decltype(identity({}, {}))> seen;
        for (SidecarLabels& file : files) {
            if (file.isBesideAnother)
                std::erase_if(file.labels,
                              [&](const Label& label) { return seen.contains(identity(file.kind, label)); });
            for (const Label& label : file.labels)
                seen.insert(identity(file.kind, label));
        }
        std::erase_if(files, [](const SidecarLabels& file) { return file.isBesideAnother && file.labels.empty(); });
    }

    const LabelTargets& recordings_;
    LabelReadOptions options_;
    QHash<QString, FolderListing> folders_;
    QHash<QString, QString> kindSpellings_;
    QSet<QString> ways_;
    qsizetype unnamed_ = 0;
    Sidecars found_;
};

} // namespace

const QStringList& labelExtensions()
{
    static const QStringList extensions{"csv", "txt", "tsv", "xlsx", "textgrid", "svl", "data", "json"};
    return extensions;
}

Sidecars readSidecars(const LabelTargets& recordings, const LabelReadOptions& options, const Task& task)
{
    SidecarReader reader(recordings, options);
    const qsizetype count = recordings.matcher.paths().size();
    for (int owner = 0; owner < count; ++owner) {
        task.progress(static_cast<double>(owner) / static_cast<double>(count));
        reader.readBeside(owner);
    }
    return reader.finish();
}

} // namespace refrain
