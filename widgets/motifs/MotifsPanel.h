#pragma once

#include "core/scene/timeline/MotifScene.h"
#include "widgets/units/TilePainter.h"

#include <QWidget>

class QLineEdit;
class QSplitter;
class QToolButton;
class QTreeWidget;

namespace refrain {

class Gallery;
class Placeholder;
class SettingFields;
class SimilarityView;

/// A row of controls over the list of motifs, the gallery of one of them, and the self-similarity matrix.
class MotifsPanel : public QWidget {
    Q_OBJECT

public:
    explicit MotifsPanel(const TilePictures& pictures, QWidget* parent = nullptr);

    /// Returns the chosen values of profileSettingsTable().
    const Settings& settings() const;
    void setSettings(const Settings& settings);
    /// Lists the groups, and chooses the one with this name, or else the first.
    void setGroups(std::span<const SoundGroup> groups, const QString& chosenName);
    /// Sets the message that is shown while there are no groups.
    void setHint(const QString& hint);
    /// Returns the index of the chosen group, or -1 if there is none.
    int chosenGroup() const;

    // The controller gives these their actions.
    QToolButton* const find;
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
    SettingFields* fields_;
    QTreeWidget* list_;
};

} // namespace refrain
