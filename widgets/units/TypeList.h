#pragma once

#include "core/scene/gallery/UnitCollection.h"

#include <QTreeWidget>

namespace refrain {

/// The groups of a collection with their colours and sizes, under a row for all of them. Groups count from 0, and
/// that row is -1.
class TypeList : public QTreeWidget {
    Q_OBJECT

public:
    explicit TypeList(QWidget* parent = nullptr);

    /// Lists the groups, and selects those named in `chosen`. With none, it selects the row for all units.
    void setGroups(const UnitCollection& collection, const QStringList& chosen);
    /// Returns the selected groups, or none if the row for all units is selected.
    std::vector<int> chosenGroups() const;

Q_SIGNALS:
    void choiceChanged();
    /// The user chose a group by a plain click or Return.
    void groupClicked(int group);
    void groupDoubleClicked();
    /// The selected tiles of a Gallery were dropped on a group.
    void tilesDropped(int group);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    QStringList mimeTypes() const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }

private:
    int groupAt(const QDropEvent& event) const { return indexAt(event.position().toPoint()).row() - 1; }

    bool filling_ = false;
};

} // namespace refrain
