#pragma once

#include "core/pipeline/song/SongLanes.h"
#include "core/scene/charts/SongCharts.h"

#include <QSplitter>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QTreeWidget;

namespace refrain {

class Drawing;
class HeatMap;
class Placeholder;
class SettingFields;

/// The themes with their typical phrases, and beside them transitions or similarities as a drawing and a matrix.
class SongPanel : public QSplitter {
    Q_OBJECT

public:
    enum View { ThemeTransitions, UnitTransitions, Similarity };

    explicit SongPanel(QWidget* parent = nullptr);

    /// Lists the label sets to choose from, as ids and names. A transcription has the id 0.
    void setSources(const std::vector<std::pair<Id, QString>>& sources, Id chosen);
    void setSettings(const StructureSettings& settings);
    LaneSettings settings() const;
    View view() const;
    void setCompared(ComparisonSettings::Between between);
    ComparisonSettings comparisonSettings() const;

    /// Lists the themes of a report. Null empties the list.
    void showThemes(const SongReport* report, const Swatches* swatches);
    void showTransitions(const SongReport& report, Sung sung, const Swatches* swatches);
    void showComparison(const SongComparison& comparison);
    /// Shows a message in place of the pictures.
    void showHint(const QString& hint);

Q_SIGNALS:
    void shown();
    void sourceChosen();
    void viewChanged();
    void comparedChosen();
    void proposalRequested();
    void removalRequested();
    void transcriptionRequested();
    void exportRequested();
    void themeChosen(int theme);
    /// The user clicked a symbol of the diagram, or an item of the comparison.
    void itemChosen(int item);
    void cellChosen(int row, const QString& rowName, const QString& columnName);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeThemeSide();
    QWidget* makeMoreButton();
    QWidget* makePictureSide();
    /// Shows the report's notes, followed by these.
    void showNotes(const QStringList& more = {});

    QComboBox* sources_;
    SettingFields* fields_;
    QAction* regroup_ = nullptr;
    QAction* export_ = nullptr;
    QTreeWidget* themes_;
    QLabel* counts_;
    QComboBox* views_;
    QComboBox* compared_;
    QComboBox* measures_;
    QLabel* figures_;
    QPlainTextEdit* notes_;
    QStringList reportNotes_;
    Drawing* drawing_;
    HeatMap* matrix_;
    Placeholder* pictures_ = nullptr;
};

} // namespace refrain
