#pragma once

#include "core/scene/data/ViewSettings.h"
#include "core/scene/timeline/Scene.h"

namespace refrain {

class Project;

/// All that decides how a figure of the timeline looks, so that it can be drawn again.
struct FigureSettings {
    static constexpr double leastMm = 30, mostMm = 600, leastPoints = 4, mostPoints = 36;
    static constexpr int leastDpi = 72, mostDpi = 1200;

    Id recording = 0;
    bool preprocessing = false; ///< The stages, in place of the results.
    TimeRange range;
    QStringList lanes; ///< Ids or names, from the top. If empty, those that the view shows.
    double widthMm = 180;
    double heightMm = 0; ///< 0 lets the lanes decide.
    int dpi = 300;
    QString font; ///< If empty, Arial or the nearest that is installed.
    double fontPoints = 8;
    bool grey = false;
    bool legend = true;
    bool colourBar = true;
    ViewSettings view;

    /// Refuses numbers beyond the limits above.
    void validate() const;
    static FigureSettings fromJson(const QJsonObject& json);
    QJsonObject toJson() const;
};

QStringList savedFigureNames(const ProjectState& project);
/// An unknown name is an Error that lists the known ones.
FigureSettings savedFigure(const ProjectState& project, const QString& name);
void saveFigure(Project& project, const QString& name, const FigureSettings& figure);
void forgetFigure(Project& project, const QString& name);

/// The project as the figure sees it: with its recording and its view.
SceneSource figureSource(SceneSource source, const FigureSettings& figure);
/// Every lane that the figure could have. It may read audio.
Scene figureScene(const SceneSource& source, const FigureSettings& figure, const Context& context);
/// The lanes that the figure asks for, in its order and colours. An unknown lane or an empty range is an Error.
Scene composeFigure(Scene all, const FigureSettings& figure);

} // namespace refrain
