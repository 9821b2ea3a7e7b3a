#pragma once
// Writes a label set as label files or as sound clips. The files are planned first, so that the caller can ask
// before any that exists is replaced.

#include "core/labels/LabelFile.h"
#include "core/project/ProjectState.h"

namespace refrain {

struct LabelExport {
    Id set = 0;
    Id recording = 0;                  ///< 0 for all.
    std::optional<LabelFormat> format; ///< Empty for a WAV clip of each label.
};

struct PlannedFile {
    QString path;
    /// Writes the file, at the planned path or another. Any thread may call it.
    std::function<void(const QString& path)> write;
};

/// Plans one table for CSV, and otherwise one file for each recording that has labels. Clips go into a folder for each
/// name, and are listed in clips.csv. It is an Error if there is nothing to write.
std::vector<PlannedFile> planLabelExport(const ProjectState& project, const LabelExport& request,
                                         const QString& folder);
QStringList existingFiles(const std::vector<PlannedFile>& files);
void writePlannedFiles(const std::vector<PlannedFile>& files, const Task& task = {});

} // namespace refrain
