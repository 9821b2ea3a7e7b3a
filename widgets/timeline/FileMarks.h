#pragma once

#include "widgets/timeline/Timeline.h"

namespace refrain {

/// Marks where files are joined. It hatches the gaps, draws a line at each file's ends, and on screen names the files.
class FileMarks : public QCPLayerable {
public:
    FileMarks(Timeline* timeline, Timeline::Medium medium);

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }
    void draw(QCPPainter* painter) override;

private:
    void drawName(QCPPainter& painter, const QRectF& area, const SceneFile& file) const;

    Timeline& timeline_;
    Timeline::Medium medium_;
};

} // namespace refrain
