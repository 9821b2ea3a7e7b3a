#include "core/project/ProjectFile.h"

#include "core/audio/StartTime.h"
#include "core/base/Error.h"
#include "core/project/Corrections.h"
#include "core/project/Format1.h"
#include "core/text/Text.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

#include <cmath>
#include <set>

namespace refrain::projectfile {
namespace {

constexpr int applicationId = 0x5246524e; // "RFRN"
constexpr int formatVersion = 2;

/// Puts the value in a list of one, since a JSON document cannot be a bare number or string.
QString encoded(const QJsonValue& value)
{
    return QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact));
}

QJsonValue decoded(const QVariant& cell)
{
    return QJsonDocument::fromJson(cell.toByteArray()).array().at(0);
}

QVariant listCell(const QStringList& list)
{
    return list.isEmpty() ? QVariant() : encoded(QJsonArray::fromStringList(list));
}

QStringList listOf(const QVariant& cell)
{
    return cell.isNull() ? QStringList() : decoded(cell).toVariant().toStringList();
}

QVariant numberCell(std::optional<double> number)
{
    return number ? QVariant(*number) : QVariant();
}

std::optional<double> numberOf(const QVariant& cell)
{
    return cell.isNull() ? std::nullopt : std::optional(cell.toDouble());
}

void writeRow(Database& database, const QString& sql, Id& id, QVariantList cells)
{
    cells.prepend(id ? QVariant(id) : QVariant());
    id = database.run(sql, cells).lastInsertId().toLongLong();
}

/// Returns how a recording is read, beyond the format of its file.
QJsonObject readingOf(const AudioInfo& info)
{
    QJsonArray gapEdges;
    for (const Gap& gap : info.gaps)
        gapEdges << static_cast<qint64>(gap.begin) << static_cast<qint64>(gap.end);
    return {{"sound_channel", info.soundChannel},
            {"time_expansion", info.timeExpansion},
            {"gaps", gapEdges},
            {"triggered", info.isTriggered},
            {"user_set_expansion", info.userSetExpansion},
            {"user_set_clock", info.userSetClock}};
}

void setReading(AudioInfo& info, const QJsonObject& reading)
{
    info.soundChannel = reading["sound_channel"].toInt(1);
    info.timeExpansion = reading["time_expansion"].toInt(1);
    const QJsonArray gapEdges = reading["gaps"].toArray();
    for (qsizetype i = 0; i + 1 < gapEdges.size(); i += 2)
        info.gaps.push_back({gapEdges[i].toInteger(), gapEdges[i + 1].toInteger()});
    info.isTriggered = reading["triggered"].toBool();
    info.userSetExpansion = reading["user_set_expansion"].toBool();
    info.userSetClock = reading["user_set_clock"].toBool();
}

void readRecordings(Database& database, int version, ProjectState& state)
{
    const QDir folder = QFileInfo(database.path()).absoluteDir();
    for (QSqlQuery& row = database.run("SELECT * FROM recordings ORDER BY id"); database.next(row);) {
        // The project may have moved with its audio, or without it.
        const QString beside = QDir::cleanPath(folder.absoluteFilePath(row.value(1).toString()));
        const QString original = row.value(2).toString();
        Recording recording{row.value(0).toLongLong(),
                            QFile::exists(beside) || !QFile::exists(original) ? beside : original,
                            {row.value(3).toInt(), row.value(4).toInt(), row.value(5).toLongLong()},
                            decoded(row.value(7)).toObject()};
        if (!row.isNull(6))
            recording.info.startTime = parseStartTime(row.value(6).toString());
        if (version >= 2) {
            recording.info.fingerprint = static_cast<std::uint64_t>(row.value(8).toLongLong());
            setReading(recording.info, decoded(row.value(9)).toObject());
        }
        state.recordings.push_back(std::move(recording));
    }
}

std::vector<LabelSet> readSets(Database& database)
{
    std::vector<LabelSet> sets;
    for (QSqlQuery& row = database.run("SELECT * FROM label_sets ORDER BY id"); database.next(row);) {
        const qsizetype kind = setKindNames().indexOf(row.value(3).toString());
        if (kind < 0)
            database.failAsDamaged();
        sets.push_back({row.value(0).toLongLong(), row.value(1).toString(), row.value(2).toString(),
                        static_cast<SetKind>(kind), Provenance::fromJson(decoded(row.value(4)).toObject()),
                        listOf(row.value(5)), row.value(6).toString()});
    }
    return sets;
}

void readLabels(Database& database, int version, ProjectState& state)
{
    std::map<std::pair<Id, Id>, Labels> lists;
    for (QSqlQuery& row = database.run("SELECT * FROM labels"); database.next(row);) {
        ProjectLabel label{{row.value(3).toDouble(), row.value(4).toDouble(), row.value(5).toString(),
                            numberOf(row.value(6)), numberOf(row.value(7)), listOf(row.value(8))},
                           row.value(0).toLongLong(),
                           numberOf(row.value(9))};
        if (version >= 2 && !row.isNull(10))
            label.channel = row.value(10).toInt();
        lists[{row.value(1).toLongLong(), row.value(2).toLongLong()}].push_back(std::move(label));
    }
    for (auto& [owner, labels] : lists) {
        std::sort(labels.begin(), labels.end(), startsEarlier);
        state.labelLists[owner] = std::make_shared<const Labels>(std::move(labels));
    }
}

bool isPossibleLabel(const ProjectLabel& label)
{
    constexpr double largest = 1e10; // Also keeps a time's sample number within an Index.
    const auto within = [](double value) { return std::abs(value) <= largest; };
    return within(label.onsetS) && within(label.offsetS) && std::isfinite(label.lowHz.value_or(0)) &&
           std::isfinite(label.highHz.value_or(0)) && within(label.confidence.value_or(0));
}

/// Whether every value is possible. SQLite notices damage to its own structure, but not to the values in a row.
bool isPossibleProject(const ProjectState& state)
{
    std::set<Id> recordings;
    for (const Recording& recording : state.recordings)
        if (recording.id <= 0 || !recording.info.isWithinLimits() ||
            (recording.info.startTime && !recording.info.startTime->isValid()) ||
            !recordings.insert(recording.id).second)
            return false;
    for (const auto& [owner, labels] : state.labelLists)
        if (!std::ranges::all_of(*labels, isPossibleLabel))
            return false;
    try {
        state.parameters();
    } catch (const Error&) {
        return false;
    }
    return ownersExist(state);
}

void writeRows(Database& database, const ProjectState& state, const QString& projectPath)
{
    for (Recording recording : state.recordings)
        write(database, recording, projectPath);
    for (LabelSet set : state.labelSets)
        write(database, set);
    const LabelSet* computed = state.labelSet(SetKind::FoundUnits);
    for (const auto& [owner, labels] : state.labelLists)
        if (!computed || owner.first != computed->id)
            for (ProjectLabel label : *labels)
                write(database, owner.first, owner.second, label);
    for (auto setting = state.settings.begin(); setting != state.settings.end(); ++setting)
        writeSetting(database, setting.key(), setting.value());
    for (auto result = state.results.begin(); result != state.results.end(); ++result)
        writeResult(database, result.key(), result.value());
}

} // namespace

void createTables(Database& database)
{
    const QStringList statements = {
        "BEGIN",
        QString("PRAGMA application_id = %1").arg(applicationId),
        QString("PRAGMA user_version = %1").arg(formatVersion),
        R"(CREATE TABLE recordings (id INTEGER PRIMARY KEY AUTOINCREMENT, relative_path TEXT, absolute_path TEXT,
           sample_rate INTEGER, channels INTEGER, frames INTEGER, start_time TEXT, fields TEXT,
               fingerprint INTEGER, reading TEXT))",
        R"(CREATE TABLE label_sets (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT, annotator TEXT,
           kind TEXT, provenance TEXT, extra_columns TEXT, name_column TEXT))",
        R"(CREATE TABLE labels (id INTEGER PRIMARY KEY AUTOINCREMENT, label_set INTEGER, recording INTEGER,
           onset_s REAL, offset_s REAL, name TEXT, low_hz REAL, high_hz REAL, extras TEXT, confidence REAL,
               channel INTEGER))",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT)",
        "CREATE TABLE results (name TEXT PRIMARY KEY, data BLOB)",
        "COMMIT"};
    for (const QString& statement : statements)
        database.run(statement);
}

Contents read(Database& database)
{
    database.run("BEGIN"); // One consistent view, even while another program edits.
    if (database.scalar("PRAGMA application_id").toInt() != applicationId)
        database.failAsDamaged();
    const int version = database.scalar("PRAGMA user_version").toInt();
    if (version > formatVersion)
        failOn(database.path(), Tr::tr("was written by a later version of Refrain. Update Refrain to open it"));
    ProjectState state;
    readRecordings(database, version, state);
    state.labelSets = version >= 2 ? readSets(database) : format1::readSets(database);
    readLabels(database, version, state);
    for (QSqlQuery& row = database.run("SELECT * FROM settings"); database.next(row);) {
        const QJsonValue value = decoded(row.value(1));
        if (value.isUndefined())
            database.failAsDamaged();
        state.settings[row.value(0).toString()] = value;
    }
    for (QSqlQuery& row = database.run("SELECT * FROM results"); database.next(row);)
        state.results[row.value(0).toString()] = row.value(1).toByteArray();
    QMap<QString, Id> ids = lastIds(database);
    database.run("COMMIT");
    if (!isPossibleProject(state))
        database.failAsDamaged();
    if (version < 2)
        format1::upgrade(state, ids);
    updateFoundUnits(state);
    return {std::move(state), std::move(ids), version < formatVersion};
}

void write(Database& database, Recording& recording, const QString& projectPath)
{
    const AudioInfo& info = recording.info;
    writeRow(database, "REPLACE INTO recordings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", recording.id,
             {QFileInfo(projectPath).absoluteDir().relativeFilePath(recording.path), recording.path, info.sampleRate,
              info.channels, static_cast<qint64>(info.frames),
              info.startTime ? startTimeText(*info.startTime) : QVariant(), encoded(recording.fields),
              static_cast<qint64>(info.fingerprint), encoded(readingOf(info))});
}

void write(Database& database, LabelSet& set)
{
    writeRow(database, "REPLACE INTO label_sets VALUES (?, ?, ?, ?, ?, ?, ?)", set.id,
             {set.name, set.annotator, setKindNames()[static_cast<int>(set.kind)], encoded(set.provenance.toJson()),
              listCell(set.extraColumns), set.nameColumn});
}

void write(Database& database, Id set, Id recording, ProjectLabel& label)
{
    if (!isPossibleLabel(label)) // The project would not open again.
        fail(Tr::tr("A label has a time or a frequency that is too large to store."));
    writeRow(database, QStringLiteral("REPLACE INTO labels VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"), label.id,
             {set, recording, label.onsetS, label.offsetS, label.name, numberCell(label.lowHz),
              numberCell(label.highHz), listCell(label.extras), numberCell(label.confidence),
              numberCell(label.channel)});
}

void writeSetting(Database& database, const QString& name, const QJsonValue& value)
{
    database.run("REPLACE INTO settings VALUES (?, ?)", {name, encoded(value)});
}

void writeResult(Database& database, const QString& name, const QByteArray& data)
{
    database.run("REPLACE INTO results VALUES (?, ?)", {name, data});
}

QMap<QString, Id> lastIds(Database& database)
{
    QMap<QString, Id> ids;
    for (QSqlQuery& row = database.run("SELECT name, seq FROM sqlite_sequence"); database.next(row);)
        ids[row.value(0).toString()] = row.value(1).toLongLong();
    return ids;
}

void writeWhole(const ProjectState& state, const QMap<QString, Id>& lastIds, const QString& path)
{
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        failOn(QDir::tempPath(), Tr::tr("cannot be written (%1)").arg(scratch.errorString()));
    const QString draft = scratch.filePath("copy");
    try {
        Database database(draft, Database::Write);
        database.run("PRAGMA synchronous = OFF"); // Only the finished file has to reach the disk.
        createTables(database);
        database.run("BEGIN");
        for (auto last = lastIds.begin(); last != lastIds.end(); ++last)
            database.run("INSERT INTO sqlite_sequence VALUES (?, ?)", {last.key(), last.value()});
        writeRows(database, state, path);
        database.run("COMMIT");
    } catch (const Error&) { // Its message would name the draft, which means nothing to the user.
        failOn(path, Tr::tr("cannot be written, because the disk for temporary files (%1) is full or faulty")
                         .arg(QDir::toNativeSeparators(QDir::tempPath())));
    }
    writeFile(path, readFile(draft));
    QFile::remove(path + "-journal"); // One left by the replaced project would be played back into this one.
}

bool ownersExist(const ProjectState& state)
{
    return std::ranges::all_of(state.labelLists, [&](const auto& list) {
        const auto [set, recording] = list.first;
        return list.second->empty() || (state.labelSet(set) && state.recording(recording));
    });
}

} // namespace refrain::projectfile
