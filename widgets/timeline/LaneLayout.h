#pragma once

#include "widgets/timeline/LaneView.h"

namespace refrain {

/// Places a timeline's lanes and legends. All lanes get the same margins left and right, which is what lines them up.
/// On screen the spectrogram comes first: to keep it tall, the other lanes shrink, then the overview and the legends
/// go, and at last the lanes of labels lose their names.
class LaneLayout : public QCPLayoutGrid {
public:
    /// The height in pixels that the spectrogram keeps for as long as other lanes can give way.
    static constexpr int leastSpectrogram = 200;

    struct Options {
        bool onScreen = true;
        bool withColourBars = true;
        bool hasClock = false;
        int lines = 1;
    };

    /// Places views and legends that are elements of this layout. Returns the pixels that the plots do not share.
    int place(const std::vector<LaneView*>& views, const std::vector<QCPLayoutElement*>& legends,
              const Options& options);

protected:
    void updateLayout() override {}
};

/// Returns the thickness of the timeline's scroll bars, for which the layout leaves room on screen.
int scrollBarThickness(const QFontMetrics& metrics);
/// Returns the height of the row at the bottom that holds the scroll bar for time.
int footerHeight(const QFontMetrics& metrics);

} // namespace refrain
