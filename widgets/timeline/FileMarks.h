#pragma once

#include "widgets/timeline/Timeline.h"

namespace refrain {

/// Where files are joined: hatches the gaps and rules off each file, and on screen names them.
class FileMarks : public QCPLayerable {
public:
    FileMarks(Timeline* timeline, Timeline::Medium medium);

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }
    void draw(QCPPainter* painter) override;

private:
    void drawGap(QCPPainter& painter, const QRectF& gap) const;
    void drawName(QCPPainter& painter, const QRectF& area, const SceneFile& file) const;

    Timeline& timeline_;
    Timeline::Medium medium_;
};

} // namespace refrain
