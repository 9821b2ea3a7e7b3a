#pragma once

#include "widgets/timeline/Timeline.h"

namespace refrain {

/// A line across the lanes at the time that is being heard. Moving it redraws only the overlay.
class Playhead : public QCPLayerable {
public:
    explicit Playhead(Timeline& timeline) : QCPLayerable(&timeline, "overlay"), timeline_(timeline) {}

    void setTime(std::optional<double> timeS);

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }
    void draw(QCPPainter* painter) override;

private:
    Timeline& timeline_;
    std::optional<double> timeS_;
};

} // namespace refrain
