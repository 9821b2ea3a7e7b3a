#pragma once

#include "app/gui/shell/Controller.h"
#include "core/scene/figure/FigureSettings.h"

#include <QTimer>

namespace refrain {

class FigureDialog;
class TimelineFigure;

/// Runs the figure dialog, keeps figures in the project, and copies the methods paragraph.
class FigureController : public Controller {
public:
    FigureController(Workspace& workspace, MainWindow& window);

private:
    void openDialog();
    FigureSettings figureOnScreen() const;
    void choose(const QString& savedName);
    /// Renders the dialog's figure in a worker, at the size of the preview or its own, and hands it over laid out.
    void draw(const JobRunner::Options& job, bool forPreview, const std::function<void(TimelineFigure&)>& use);
    void preview();
    void exportFigure();
    void copyMethods(const std::optional<FigureSettings>& figure);
    void tell(const QString& note);

    FigureDialog* dialog_ = nullptr; ///< Null while it is closed.
    std::optional<Scene> scene_;     ///< The scene of the dialog's figure, once it is known.
    QTimer previewSoon_;
};

} // namespace refrain
