#pragma once

#include "app/gui/shell/Controller.h"
#include "core/pipeline/song/SongLanes.h"
#include "core/scene/charts/SongCharts.h"

namespace refrain {

class SongPanel;

/// Proposes the lanes of song structure, and keeps the Song panel in step with them or with a transcription.
class SongController : public Controller {
public:
    SongController(Workspace& workspace, MainWindow& window);

private:
    void listSources(Id chosen);
    bool showsTranscription() const;
    /// Returns the project's colours, or null for a transcription.
    const Swatches* swatches() const;
    void propose();
    void openTranscription();
    void exportAll();

    void refresh();
    void setReport(std::shared_ptr<const SongReport> report);
    QString whyNoReport() const;
    void showView();
    /// Runs the chosen comparison in a worker. If it is impossible, `done` gets null and the reason.
    void compare(const QString& jobKey, const std::function<void(const SongComparison*, const QString&)>& done);

    void playNextRendition(int theme, int nextTheme = noTheme);
    void playNextUnits(const Symbols& types);
    void playItem(int item);
    void playCell(int row, const QString& rowName, const QString& columnName);
    /// Plays the stretch after the one that was played last, or else the first.
    void playNext(const std::vector<std::pair<Id, TimeRange>>& stretches);

    SongPanel* panel_;
    SongSource transcription_;
    QString transcriptionName_;
    std::shared_ptr<const SongReport> report_;
    std::optional<SongComparison> comparison_;
    LaneSettings stored_;
    bool stale_ = true;
    bool comparing_ = false;
    bool comparedWasChosen_ = false;
    std::pair<Id, double> lastPlayed_;
};

} // namespace refrain
