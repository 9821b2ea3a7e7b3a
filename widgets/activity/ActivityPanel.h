#pragma once

#include "core/pipeline/archive/Activity.h"
#include "core/scene/data/Swatches.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace refrain {

class Drawing;
class Placeholder;

/// The results of an archive by date and hour, and by name and month.
class ActivityPanel : public QWidget {
    Q_OBJECT

public:
    /// The actions get buttons, which are hidden along with them.
    explicit ActivityPanel(const QList<QAction*>& actions, QWidget* parent = nullptr);

    /// Offers the names and the choices of zone that suit these results.
    void setResults(const ArchiveResults& results);
    ActivitySettings settings() const;
    void setActivity(std::shared_ptr<const Activity> activity, const Swatches& known);

Q_SIGNALS:
    void settingsChanged();
    void spotChosen(refrain::ActivityCell::Spot spot);

private:
    QComboBox* name_;
    QComboBox* zone_;
    QComboBox* clockZone_;
    QList<QAction*> choices_;
    QList<QAction*> clockChoice_;
    QLabel* notes_;
    Drawing* hours_;
    Drawing* months_;
    Placeholder* pictures_;
    std::shared_ptr<const Activity> activity_;
};

} // namespace refrain
