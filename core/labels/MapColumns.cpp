// Works out which column of a table places a label, and in which unit.

#include "core/audio/AudioFolder.h"
#include "core/labels/ClockTime.h"
#include "core/labels/Formats.h"
#include "core/labels/TableRecordings.h"
#include "core/tables/NumberReader.h"
#include "core/text/Text.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QSet>

#include <cmath>
#include <span>

namespace refrain {
namespace {

/// The values that decide a unit come from this many rows at the top.
constexpr std::size_t rowsToJudgeBy = 1000;

/// The headings of one role, as keys: a stem, perhaps with the kind of sound before it and a unit after it.
class HeadingForm {
public:
    /// The likeliest stem comes first.
    HeadingForm(const QString& stems, const QString& noun, const QString& units)
        : stems_(stems.split(' ')),
          form_(R"(\A(syllable|call|song|unit|note|event|detection|segment|selection|annotation|signal|sound|usv|)"
                "vocali[sz]ation|rel|relative)?(" +
                stems_.join('|') + ')' + noun + "(?:(?:in)?(" + units + R"())?\z)")
    {
    }

    /// Returns the likeliest of the columns that `accept` allows, or -1. A heading with a unit is likelier than one
    /// without, and samples are the last resort, since they need the recording.
    int find(const Header& header, const std::function<bool(int)>& accept = {}) const
    {
        int best = -1;
        std::tuple<bool, bool, bool, qsizetype> bestRank;
        for (int column = 0; column < header.size(); ++column) {
            const QRegularExpressionMatch found = form_.match(header.key(column));
            if (!found.hasMatch() || (accept && !accept(column)))
                continue;
            const std::tuple rank(found.capturedView(3).startsWith(u"samp"), found.capturedLength(3) == 0,
                                  found.capturedLength(1) > 0, stems_.indexOf(found.captured(2)));
            if (best < 0 || rank < bestRank) {
                best = column;
                bestRank = rank;
            }
        }
        return best;
    }

private:
    QStringList stems_;
    QRegularExpression form_;
};

struct HeadingForms {
    static HeadingForm time(const QString& stems)
    {
        return {stems, "(?:time|clocktime|datetime|timestamp)?",
                "s|secs?|seconds?|ms|msecs?|milliseconds?|mins?|minutes?|samp|samples?|hhmmss|mmss|utc"};
    }
    static HeadingForm frequency(const QString& stems) { return {stems, "", "k?hz"}; }

    HeadingForm start = time("begin onset start timestart timebegin tstart mint tmin xmin inicio debut début anfang");
    HeadingForm end = time("end stop offset timeend timestop tend tstop maxt tmax xmax fin fim ende");
    HeadingForm duration = time("delta duration length dur duracion duración duree durée dauer");
    HeadingForm fileOffset = time("fileoffset");
    /// Kaleidoscope's OFFSET and Sonic Visualiser's TIME are starts, but only beside a duration.
    HeadingForm otherStart = time("offset fileoffset time position");
    HeadingForm low = frequency("lowfreq low lowfrequency lowf lowerfreq freqlow flow bottomfreq minfreq minfrequency "
                                "minimumfrequency minimumfreq freqmin frequencymin minf fmin");
    HeadingForm high = frequency("highfreq high highfrequency highf upperfreq freqhigh fhigh topfreq maxfreq "
                                 "maxfrequency maximumfrequency maximumfreq freqmax frequencymax maxf fmax");
};

const HeadingForms& headingForms()
{
    static const HeadingForms forms;
    return forms;
}

ColumnUnit unitInHeading(const QString& key)
{
    using enum ColumnUnit;
    static const std::vector<std::pair<QRegularExpression, ColumnUnit>> endings{
        {QRegularExpression("khz$"), Kilohertz},
        {QRegularExpression("hz$"), Hertz},
        {QRegularExpression("(ms|msecs?|milliseconds?)$"), Milliseconds},
        {QRegularExpression("(samp|samples?)$"), Samples},
        {QRegularExpression("...(mins?|minutes?)$"), Minutes},
        {QRegularExpression("clocktime$"), TimeOfDay},
        {QRegularExpression("(?<!mms)(s|sec|second)$"), Seconds}};
    for (const auto& [ending, unit] : endings)
        if (key.contains(ending))
            return unit;
    return None;
}

/// Fills in the roles and units that the user has not chosen.
class ColumnMapper {
public:
    ColumnMapper(LabelSheet& sheet, ColumnMapping& mapping, TableRecordings& recordings)
        : sheet_(sheet), header_(sheet.header), top_(sheet.rows.data(), std::min(sheet.rows.size(), rowsToJudgeBy)),
          mapping_(mapping), recordings_(recordings)
    {
    }

    void mapAll()
    {
        for (const auto& [role, heading] : std::as_const(mapping_.choices.columns).asKeyValueRange())
            if (!heading.isEmpty() && !(role == Name && heading == columnPerSpecies))
                mapping_[role].index = columnCalled(heading);
        mapRecording();
        mapTimes();
        mapBand();
        mapChannel();
        offer(Score, confidenceColumn(mapping_.headings));
        // A heading that Refrain supplied may have nothing under it.
        for (const ColumnRole role : {Low, High, Score})
            if (!sheet_.hasOwnHeadings && !isChosen(role) && mapping_.firstCells.value(mapping_[role].index).isEmpty())
                mapping_[role] = {};
        mapNames(sheet_, mapping_);
    }

private:
    using enum ColumnRole;

    int columnCalled(const QString& heading) const
    {
        const QStringList& headings = mapping_.headings;
        if (headings.contains(heading))
            return static_cast<int>(headings.indexOf(heading));
        const QString key = Header({heading}).key(0);
        for (int column = 0; column < headings.size(); ++column)
            if (!key.isEmpty() && Header({headings[column]}).key(0) == key)
                return column;
        if (heading.toInt() < 1 || heading.toInt() > headings.size())
            fail(Tr::tr("has no column “%1”. It has: %2").arg(heading, headings.join(", ")));
        return heading.toInt() - 1;
    }

    bool isChosen(ColumnRole role) const { return mapping_.choices.columns.contains(role); }
    bool isFree(int column) const { return column >= 0 && !mapping_.hasRole(column); }
    int freeColumn(const HeadingForm& form) const
    {
        return form.find(header_, [this](int column) { return isFree(column); });
    }

    /// Gives a role its column, unless either is already spoken for.
    void offer(ColumnRole role, int column)
    {
        if (!isChosen(role) && !mapping_[role] && isFree(column))
            mapping_[role].index = column;
    }

    /// Sets a role's unit: the user's, or else `unit` if it suits the role, or else the default.
    void setUnit(ColumnRole role, ColumnUnit unit)
    {
        const std::vector<ColumnUnit> units = unitsFor(role);
        if (mapping_[role])
            mapping_[role].unit =
                mapping_.choices.units.value(role, std::ranges::count(units, unit) > 0 ? unit : units.front());
    }

    ColumnUnit statedUnit(ColumnRole role) const { return unitInHeading(header_.key(mapping_[role].index)); }

    /// Returns the unit that a role's heading states, or the leader's where it states none or the same.
    ColumnUnit unitFollowing(ColumnRole role, ColumnRole leader) const
    {
        const ColumnUnit stated = statedUnit(role);
        return stated == ColumnUnit::None || stated == statedUnit(leader) ? mapping_[leader].unit : stated;
    }

    void mapRecording()
    {
        offer(Recording, header_.find({"beginpath", "beginfile", "file", "filename", "filepath", "infile",
                                       "notatedpath", "sourcefile", "audiofile", "soundfiles", "recording", "path"}));
        static const QRegularExpression form(
            R"(\A(audio|wav|sound|rec|recording|source|input)(file(name|path)?|path)\z)");
        for (int column = 0; column < header_.size(); ++column)
            if (header_.key(column).contains(form))
                offer(Recording, column);
        for (int column = 0; column < mapping_.headings.size(); ++column) {
            const QString& cell = mapping_.firstCells[column];
            if (cell.contains('.') && recordingExtensions().contains(cell.section('.', -1).toLower()) &&
                column != header_.find({"label", "annotation"}))
                offer(Recording, column);
        }
        if (mapping_[Recording])
            offer(Folder, header_.find({"folder", "directory", "dir", "subfolder", "foldername", "indir"}));
    }

    /// Whether a column's times have a date, a zone, or AM or PM.
    bool isPlainlyClock(int column) const
    {
        const std::optional<ClockTime> time = parseClockTime(mapping_.firstCells.value(column));
        return time &&
               (!time->couldBeElapsed || (isChirpityHeader(header_) && header_.key(column).startsWith("detection")));
    }

    /// Whether times such as 06:15:02 are times of day, going by when the recordings start and how long they last.
    bool fitsRecordingsClocks(int column) const
    {
        constexpr double anHourS = 3600;
        if (mapping_.firstCells.value(column).count(':') != 2)
            return false;
        int votes = 0;
        bool knowsAStart = false;
        QSet<QString> seen;
        for (const SheetRow& row : top_) {
            const QString name = recordingOfRow(row, mapping_, header_);
            const std::optional<ClockTime> time = parseClockTime(row.cell(column));
            const TableRecordings::Facts& facts = recordings_.of(name);
            if (!time || !facts.startTime)
                continue;
            knowsAStart = true;
            const ClockTime start = clockTimeOf(*facts.startTime);
            const double sinceStartS = secondsBetween(start, *time);
            if (facts.durationS)
                votes += int{sinceStartS >= 0 && sinceStartS <= *facts.durationS} -
                         int{time->secondOfDay <= *facts.durationS};
            else if (!seen.contains(name) && time->secondOfDay < start.secondOfDay)
                --votes;
            else if (!seen.contains(name) && start.secondOfDay >= anHourS)
                ++votes;
            seen << name;
        }
        return votes > 0 || (votes == 0 && knowsAStart && header_.has("date"));
    }

    void mapTimes()
    {
        const HeadingForms& forms = headingForms();
        const auto elapsed = [this](int column) {
            return isFree(column) && !isPlainlyClock(column) &&
                   (top_.empty() || !mapping_.firstCells[column].isEmpty());
        };
        const auto clock = [this](int column) { return isFree(column) && isPlainlyClock(column); };
        const bool hasElapsedEnd = forms.end.find(header_, elapsed) >= 0 || freeColumn(forms.duration) >= 0;
        // Chirpity gives the start in seconds, but the end only by the clock.
        if (!hasElapsedEnd && forms.end.find(header_, clock) >= 0)
            offer(Start, forms.start.find(header_, clock));
        offer(Start, forms.start.find(header_, elapsed));
        offer(Start, freeColumn(forms.start));
        if (mapping_[Duration] || freeColumn(forms.duration) >= 0)
            offer(Start, freeColumn(forms.otherStart));
        if (!mapping_[Duration]) {
            offer(End, isPlainlyClock(mapping_[Start].index) ? forms.end.find(header_, clock)
                                                             : forms.end.find(header_, elapsed));
        }
        if (!mapping_[End])
            offer(Duration, freeColumn(forms.duration));
        if (!mapping_[Duration])
            offer(End, freeColumn(forms.end));
        if (!isChosen(Start) && !isChosen(End) && !mapping_[Start] && !mapping_[End] && !isBirdClefHeader(header_))
            mapTimesByValues();
        mapTimeUnits();
        if (mapping_[Start].unit == ColumnUnit::TimeOfDay)
            offer(FileOffset, forms.start.find(header_, [this](int column) {
                return isFree(column) && !mapping_.firstCells[column].contains(':') &&
                       NumberReader().number(mapping_.firstCells[column]);
            }));
        if (mapping_[Start].unit == ColumnUnit::TimeOfDay || (isRavenHeader(header_) && mapping_[Recording]))
            offer(FileOffset, freeColumn(forms.fileOffset));
        setUnit(FileOffset, statedUnit(FileOffset));
    }

    void mapTimeUnits()
    {
        const int start = mapping_[Start].index;
        const bool byClock =
            isPlainlyClock(start) || (statedUnit(Start) == ColumnUnit::None && fitsRecordingsClocks(start));
        setUnit(Start, byClock ? ColumnUnit::TimeOfDay : statedUnit(Start));
        setUnit(End, isPlainlyClock(mapping_[End].index) ? ColumnUnit::TimeOfDay : unitFollowing(End, Start));
        setUnit(Duration, unitFollowing(Duration, Start));
    }

    /// Whether two columns run as the starts and ends of sounds in turn do. Other pairs of numbers seldom interleave.
    bool interleave(int first, int second) const
    {
        constexpr std::size_t fewestWholeNumbers = 5;
        std::size_t inTurn = 0, rows = 0;
        bool hasFraction = false;
        std::optional<double> lastEnd;
        for (const SheetRow& row : top_) {
            const auto start = NumberReader().seconds(row.cell(first)), end = NumberReader().seconds(row.cell(second));
            if (!start && !end)
                continue;
            if (!start || !end || *end <= *start)
                return false;
            ++rows;
            inTurn += lastEnd && *lastEnd <= *start ? 1 : 0;
            hasFraction = hasFraction || *start != std::floor(*start) || *end != std::floor(*end);
            lastEnd = end;
        }
        return rows >= (hasFraction ? 2 : fewestWholeNumbers) && 4 * inTurn >= 3 * (rows - 1);
    }

    void mapTimesByValues()
    {
        for (int column = 0; column + 1 < mapping_.headings.size(); ++column) {
            if (isFree(column) && isFree(column + 1) && !countsRows(sheet_, column) && interleave(column, column + 1)) {
                offer(Start, column);
                offer(End, column + 1);
                mapping_[Duration] = {};
                sheet_.notes << Tr::tr("“%1” and “%2” were taken for the start and the end, going by their values.")
                                    .arg(mapping_.headings[column], mapping_.headings[column + 1]);
                return;
            }
        }
    }

    /// Whether a band without a unit is in kHz: by its maker's rule, or because in Hz it would be too low to hear or
    /// its sounds would last only a few cycles.
    bool isBandInKilohertz() const
    {
        constexpr double highestKilohertz = 250, lowestHertz = 16, fewestCycles = 10;
        double highest = 0, longestS = 0;
        for (const SheetRow& row : top_) {
            const auto time = [&](ColumnRole role) {
                return NumberReader().seconds(row.cell(mapping_[role].index)).value_or(0);
            };
            highest = std::max(highest, NumberReader().number(row.cell(mapping_[High].index)).value_or(0));
            longestS = std::max(longestS, mapping_[End] ? time(End) - time(Start) : time(Duration));
        }
        if (highest > highestKilohertz || highest == 0)
            return false;
        const bool isOfBats = isKaleidoscopeHeader(header_) && header_.find({"autoid", "fc", "pulses"}) >= 0;
        const bool inSeconds = mapping_[Start].unit == ColumnUnit::Seconds;
        return isOfBats || header_.key(mapping_[High].index) == "topfreq" || highest < lowestHertz ||
               (inSeconds && longestS > 0 && highest * longestS < fewestCycles);
    }

    void mapBand()
    {
        const int low = freeColumn(headingForms().low), high = freeColumn(headingForms().high);
        // Raven's "Max Freq (Hz)" is the loudest frequency, so one limit alone is not taken for a band.
        if ((low >= 0 || mapping_[Low]) && (high >= 0 || mapping_[High])) {
            offer(Low, low);
            offer(High, high);
        }
        ColumnUnit unit = statedUnit(Low) != ColumnUnit::None ? statedUnit(Low) : statedUnit(High);
        if (unit == ColumnUnit::None && mapping_[High] && isBandInKilohertz())
            unit = ColumnUnit::Kilohertz;
        setUnit(Low, unit);
        setUnit(High, mapping_[Low] ? unitFollowing(High, Low) : unit);
    }

    void mapChannel()
    {
        offer(Channel, header_.find({"channel", "chan"}));
        const int column = mapping_[Channel].index;
        if (column < 0)
            return;
        const bool fromZero =
            isKaleidoscopeHeader(header_) || isDasHeader(header_) ||
            std::ranges::any_of(sheet_.rows, [&](const SheetRow& row) { return row.cell(column) == u'0'; });
        setUnit(Channel, fromZero ? ColumnUnit::FromZero : ColumnUnit::FromOne);
    }

    LabelSheet& sheet_;
    const Header& header_;
    std::span<const SheetRow> top_;
    ColumnMapping& mapping_;
    TableRecordings& recordings_;
};

/// Returns a mapping that lists the columns and gives none a role.
ColumnMapping listColumns(const LabelSheet& sheet)
{
    ColumnMapping mapping{.hasOwnHeadings = sheet.hasOwnHeadings};
    qsizetype columns = sheet.header.size();
    for (const SheetRow& row : sheet.rows)
        columns = std::max(columns, row.cells.size());
    QCryptographicHash layout(QCryptographicHash::Sha1);
    for (int column = 0; column < columns; ++column) {
        const QString heading = sheet.header.heading(column);
        mapping.headings << (heading.isEmpty() ? QString("Column %1").arg(column + 1) : heading);
        const auto filled =
            std::ranges::find_if(sheet.rows, [&](const SheetRow& row) { return !row.cell(column).isEmpty(); });
        mapping.firstCells << (filled == sheet.rows.end() ? QString() : filled->cell(column));
        if (column < sheet.header.size() || !sheet.hasOwnHeadings)
            layout.addData(sheet.header.key(column).toUtf8() + '\t');
    }
    mapping.layout = (sheet.hasOwnHeadings ? QString() : sheet.formatName) + layout.result().toHex();
    return mapping;
}

} // namespace

std::pair<int, int> startAndEndColumns(const Header& header)
{
    return {headingForms().start.find(header), headingForms().end.find(header)};
}

bool isIntervalHeader(const Header& header)
{
    if (header.size() < 2)
        return false;
    const HeadingForms& forms = headingForms();
    if (forms.start.find(header) >= 0)
        return forms.end.find(header) >= 0 || forms.duration.find(header) >= 0;
    return forms.otherStart.find(header) >= 0 && forms.duration.find(header) >= 0;
}

bool countsRows(const Sheet& sheet, int column)
{
    const qint64 first = sheet.rows.empty() ? 0 : sheet.rows.front().cell(column).toLongLong();
    qint64 next = first;
    return (first == 0 || first == 1) && std::ranges::all_of(sheet.rows, [&](const SheetRow& row) {
               return row.cell(column) == QString::number(next++);
           });
}

ColumnMapping mapColumns(LabelSheet& sheet, const LabelReadOptions& options, TableRecordings& recordings)
{
    ColumnMapping mapping = listColumns(sheet);
    ColumnChoices& choices = mapping.choices;
    if (options.choicesByLayout.contains(mapping.layout)) {
        choices = options.choicesByLayout[mapping.layout];
    } else if (options.usesRemembered && sheet.hasOwnHeadings) {
        choices = rememberedChoices(mapping.layout);
        mapping.isRemembered = !choices.isEmpty();
    }
    choices.columns.insert(options.choices.columns);
    choices.units.insert(options.choices.units);
    if (options.choices.threshold)
        choices.threshold = options.choices.threshold;
    if (!options.nameColumn.isEmpty() && sheet.hasOwnHeadings)
        choices.columns[ColumnRole::Name] = options.nameColumn;
    ColumnMapper(sheet, mapping, recordings).mapAll();
    return mapping;
}

} // namespace refrain
