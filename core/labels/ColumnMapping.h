#pragma once
// What the columns of a label table mean, and in which units.

#include <QMap>
#include <QStringList>

#include <array>
#include <optional>
#include <vector>

namespace refrain {

enum class ColumnRole {
    Recording,
    Folder,
    Channel,
    Start,
    End,
    Duration,
    FileOffset, ///< The start within the recording. Start and End then give only the length.
    Low,
    High,
    Name,
    OtherName, ///< The name of a row whose Name is empty.
    Score
};
constexpr std::array columnRoles{ColumnRole::Recording,  ColumnRole::Folder,    ColumnRole::Channel,
                                 ColumnRole::Start,      ColumnRole::End,       ColumnRole::Duration,
                                 ColumnRole::FileOffset, ColumnRole::Low,       ColumnRole::High,
                                 ColumnRole::Name,       ColumnRole::OtherName, ColumnRole::Score};

enum class ColumnUnit { None, Seconds, Milliseconds, Minutes, Samples, TimeOfDay, Hertz, Kilohertz, FromOne, FromZero };

/// Returns the word that stands for a role on the command line and in the settings.
QString keyword(ColumnRole role);
QString keyword(ColumnUnit unit);
/// Returns the name that users see.
QString displayName(ColumnRole role);
QString displayName(ColumnUnit unit);
/// Returns the units that a role can have, the default first. There are none for a role that holds text.
std::vector<ColumnUnit> unitsFor(ColumnRole role);

/// The choice of Name for a table that has a column for each species.
constexpr QStringView columnPerSpecies = u"*";

/// The parts of a mapping that the user has set. The rest is worked out from the table.
struct ColumnChoices {
    QMap<ColumnRole, QString> columns; ///< A heading, a column's number from 1, or an empty string for no column.
    QMap<ColumnRole, ColumnUnit> units;
    std::optional<double> threshold;

    bool isEmpty() const { return columns.isEmpty() && units.isEmpty() && !threshold; }
};

struct MappedColumn {
    int index = -1;
    ColumnUnit unit = ColumnUnit::None;

    explicit operator bool() const { return index >= 0; }
};

/// The meaning of each column of one table. A column without a role is kept among the labels' extras.
struct ColumnMapping {
    QStringList headings;   ///< A column that has none is called "Column 3".
    QStringList firstCells; ///< A value from each column, to show beside its heading.
    /// What tables with the same headings have in common, whatever their letter case and punctuation.
    QString layout;
    bool hasOwnHeadings = false; ///< Whether the headings stand in the file. Only then can choices be remembered.

    std::array<MappedColumn, columnRoles.size()> roles;
    std::vector<int> speciesColumns; ///< In place of Name: each gives its heading to the rows that reach `threshold`.
    double threshold = 0.5;

    ColumnChoices choices; ///< Those that were applied.
    bool isRemembered = false;

    MappedColumn& operator[](ColumnRole role) { return roles[static_cast<std::size_t>(role)]; }
    const MappedColumn& operator[](ColumnRole role) const { return roles[static_cast<std::size_t>(role)]; }
    bool hasRole(int column) const;
    /// Whether any column is in a unit other than the default of its role.
    bool convertsUnits() const;
};

/// Returns the mapping in one line, in the words of the command line's options.
QString describeMapping(const ColumnMapping& mapping);

/// Stores choices in the user's settings, for all tables of a ColumnMapping::layout. Empty ones are forgotten.
void rememberChoices(const QString& layout, const ColumnChoices& choices);
ColumnChoices rememberedChoices(const QString& layout);

} // namespace refrain
