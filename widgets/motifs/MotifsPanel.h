#pragma once

#include "core/scene/timeline/MotifScene.h"
#include "widgets/units/TilePainter.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QLineEdit;
class QSplitter;
class QToolButton;
class QTreeWidget;

namespace refrain {

class Gallery;
class Placeholder;
class SimilarityView;

/// A row of controls over the list of motifs, the gallery of one of them, and the self-similarity matrix.
class MotifsPanel : public QWidget {
    Q_OBJECT

public:
    explicit MotifsPanel(const TilePictures& pictures, QWidget* parent = nullptr);

    ProfileSettings settings() const;
    void setSettings(const ProfileSettings& settings);
    /// Chooses the group of this name, or else the first.
    void setGroups(std::span<const SoundGroup> groups, const QString& chosenName);
    /// Shown while there are no groups.
    void setHint(const QString& hint);
    /// -1 where there is none.
    int chosenGroup() const;

    // The controller gives these their actions.
    QToolButton* const find;
    QToolButton* const search;
    QToolButton* const exports;
    QLineEdit* const name;
    QToolButton* const accept;
    Gallery* const gallery;
    SimilarityView* const similarity;

Q_SIGNALS:
    void settingsChanged();
    void groupChosen();
    void groupClicked();

private:
    QSplitter* listAndGallery_;
    Placeholder* results_;
    QComboBox* features_;
    QDoubleSpinBox* length_;
    QTreeWidget* list_;
};

} // namespace refrain
