#pragma once

#include "core/pipeline/units/VoiceSummary.h"
#include "widgets/units/TilePainter.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace refrain {

class Gallery;

/// A card for each voice, with a picture that plays, beside a gallery of the sounds that were set aside as noise.
class VoicesPanel : public QWidget {
    Q_OBJECT

public:
    VoicesPanel(TilePictures pictures, QAction* addVoice);

    void setVoices(std::span<const VoiceSummary> voices);
    void setNoises(std::vector<Tile> tiles);
    /// Paints the tiles again, when more of their pictures are ready.
    void redraw();

Q_SIGNALS:
    void shown();
    void tileChosen(const refrain::Tile& tile);
    void switched(int voice, bool on);
    void madeMain(int voice);
    void adjustRequested(int voice);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeCard(const VoiceSummary& voice, int index, bool isOnlyOne);

    TilePictures pictures_;
    QVBoxLayout* cards_;
    QLabel* noiseHeading_;
    Gallery* noises_;
    std::vector<Tile> noiseTiles_;
};

/// Asks for a voice's band, the length of its sounds and their kind. Returns nothing if the user cancels.
std::optional<Voice> askForVoice(QWidget* parent, const Voice& voice);

} // namespace refrain
