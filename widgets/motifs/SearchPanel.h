#pragma once

#include "widgets/units/TilePainter.h"

#include <QWidget>

class QLineEdit;
class QToolButton;

namespace refrain {

class Gallery;
class Placeholder;

/// A row of controls over the gallery of a search's matches. Its controller fills and follows the parts.
class SearchPanel : public QWidget {
public:
    explicit SearchPanel(const TilePictures& pictures, QWidget* parent = nullptr);

    QToolButton* const search;
    QLineEdit* const name;
    QToolButton* const accept;
    Gallery* const gallery;
    Placeholder* const results;
};

} // namespace refrain
