#pragma once

#include <QIcon>

namespace refrain {

enum class Glyph {
    Open,
    Folder,
    Analyse,
    Settings,
    Export,
    Play,
    Stop,
    Loop,
    Band,
    Draw,
    Stages,
    Close,
    Previous,
    Next,
    Explore,
    Catalogue,
    Find,
    Compare,
    Study,
    Recordings,
    Layers,
    Table,
    Topics,
    Motifs,
    Chart,
    Picture,
    Selection,
    Lines,
    Waveform,
    Species,
    Review,
    Clock,
    Note,
    Problem
};

/// Returns a line icon. It is drawn in the colours of the theme at hand, and is sharp at any size.
QIcon glyphIcon(Glyph glyph);

} // namespace refrain
