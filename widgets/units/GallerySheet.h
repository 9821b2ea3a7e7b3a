#pragma once

#include "core/scene/gallery/GalleryPage.h"

#include <QImage>

namespace refrain {

/// Paints the page for `path`, a PDF, SVG or PNG file. Returns the step that writes it, which is safe on any thread.
[[nodiscard]] std::function<void()> paintGallerySheet(const GalleryPage& page, const QString& path);
QImage gallerySheetImage(const GalleryPage& page);

} // namespace refrain
