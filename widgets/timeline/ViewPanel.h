#pragma once

#include "core/scene/data/ViewSettings.h"
#include "core/scene/spectrogram/Spectrogram.h"

#include <QScrollArea>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSlider;

namespace refrain {

class LaneList;

/// The controls for how the timeline is shown.
class ViewPanel : public QScrollArea {
    Q_OBJECT

public:
    /// The recording on show, and the values that the view's settings take for it.
    struct Facts {
        AudioInfo info;
        SpectrogramSettings used;
        bool canJoin = false;
        std::vector<LaneListing> lanes;
    };

    explicit ViewPanel(QWidget* parent = nullptr);
    void setView(const ViewSettings& view, const Facts& facts);
    /// Offers only the shading, for the preprocessing stages, which follow the analysis in all else.
    void showShadingOnly(const ViewSettings& view);

Q_SIGNALS:
    void changeRequested(const refrain::ViewSettings& view);

private:
    QComboBox* addChoice(const char* name, const QString& key);
    QSlider* addSlider(const char* name, Key<int> key);
    QCheckBox* addSwitch(const char* name, Key<bool> key);
    QLineEdit* makeHzField(const char* name, Key<std::optional<double>> key);
    void showShading(const ViewSettings& view, bool withTheRest);
    void listWindows(const Facts& facts);
    void listChannels(const Facts& facts);
    void request() { Q_EMIT changeRequested(ViewSettings(view_)); }

    ViewSettings view_;
    QFormLayout* form_;
    QComboBox *colours_, *axis_, *window_, *channel_;
    QSlider *contrast_, *brightness_;
    QLineEdit *lowHz_, *highHz_;
    QCheckBox *wholeBand_, *denoised_, *boxes_, *clock_, *joined_;
    LaneList* lanes_;
};

} // namespace refrain
