#pragma once

#include "widgets/units/TilePainter.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace refrain {

class Gallery;
class Placeholder;

/// A row of controls over the gallery of a detector's candidates. Its controller fills and follows the parts.
class DetectPanel : public QWidget {
public:
    enum View { ToJudge, Detections };

    /// `find` and the `verdicts` get a button each, and the `exports` share a menu.
    DetectPanel(const TilePictures& pictures, QAction* find, const QList<QAction*>& verdicts,
                const QList<QAction*>& exports);

    QComboBox* const view;
    QLabel* const status;
    Gallery* const gallery;
    Placeholder* const results;
};

} // namespace refrain
