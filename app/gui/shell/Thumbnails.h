#pragma once

#include "core/scene/data/Look.h"
#include "core/scene/gallery/Thumbnail.h"

#include <QCache>
#include <QImage>
#include <QTimer>

namespace refrain {

class Workspace;

/// Makes the pictures of tiles in a worker as they are asked for, the last asked first, and keeps the recent ones.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    Thumbnails(Workspace& workspace, QObject* parent);

    /// Returns a tile's picture. If it is not made yet, returns a null image, and ready() follows.
    QImage picture(const Tile& tile);
    /// Returns the source of units' audio for the project as it is now.
    const std::shared_ptr<const UnitAudio>& audio();

Q_SIGNALS:
    void ready();

private:
    void startNext();

    Workspace& workspace_;
    const QString jobKey_;
    std::shared_ptr<const UnitAudio> audio_;
    bool audioChecked_ = false;
    ColourMap colours_ = ColourMap::Magma;
    QCache<QString, QImage> pictures_;
    std::vector<Tile> wanted_;
    QTimer due_;
};

} // namespace refrain
