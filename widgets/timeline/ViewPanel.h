#pragma once

#include "core/scene/data/ViewSettings.h"
#include "core/scene/spectrogram/Spectrogram.h"

#include <QScrollArea>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSlider;
class QSpinBox;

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
    /// Lists the recordings that can be shown beneath the current one.
    void setRecordings(const std::vector<Recording>& recordings);
    /// Tells how much time a line shows, on which the automatic window depends.
    void setLineLength(double shownS);
    /// Offers only the shading, for the preprocessing stages, which follow the analysis in all else.
    void showShadingOnly(const ViewSettings& view);

Q_SIGNALS:
    void changeRequested(const refrain::ViewSettings& view);

private:
    QComboBox* addChoice(const char* name, const QString& key);
    QSlider* addSlider(const char* name, Key<int> key);
    QCheckBox* addSwitch(const char* name, Key<bool> key);
    using OptionalKey = Key<std::optional<double>>;
    void addHeading(const QString& text);
    void addWindowControls();
    void addLayoutControls();
    void readWindow();
    /// Makes a field that is empty for an automatic value.
    QLineEdit* makeField(const char* name, OptionalKey key, const QString& help);
    /// Adds fields for the two ends of a range. Where they cross, the last typed wins.
    std::pair<QLineEdit*, QLineEdit*> addRange(const QString& label, std::pair<const char*, OptionalKey> low,
                                               std::pair<const char*, OptionalKey> high, const QString& help);
    void showShading(const ViewSettings& view, bool withTheRest);
    void listWindows();
    void listChannels(const Facts& facts);
    void request() { Q_EMIT changeRequested(ViewSettings(view_)); }

    ViewSettings view_;
    Facts facts_;
    double shownS_ = 0;
    QFormLayout* form_;
    QComboBox *colours_, *axis_, *window_, *channel_, *shape_, *others_;
    QSpinBox* lines_;
    QSlider *contrast_, *brightness_;
    QLineEdit *lowHz_, *highHz_, *floorDb_, *ceilingDb_, *overlap_;
    QCheckBox *wholeBand_, *denoised_, *boxes_, *clock_, *joined_, *allChannels_, *linked_;
    LaneList* lanes_;
};

} // namespace refrain
