#pragma once

#include "core/labels/Box.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace refrain {

/// A box with a name.
struct Label : Box {
    QString name;
    /// The source table's other cells, in the order of LabelTable::extraColumns, kept to be written back.
    QStringList extras;

    Label() = default;
    Label(const Box& box, QString text) : Box(box), name(std::move(text)) {}
    Label(double fromS, double toS, QString text = {}, std::optional<double> bottomHz = {},
          std::optional<double> topHz = {}, QStringList cells = {})
        : Box{fromS, toS, bottomHz, topHz}, name(std::move(text)), extras(std::move(cells))
    {
    }

    bool operator==(const Label&) const = default;
};

} // namespace refrain
