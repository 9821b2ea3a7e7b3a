#pragma once

#include <QString>

#include <functional>

namespace refrain {

class Task;
class Workspace;

void tellSaved(Workspace& workspace, const QString& path);
/// Runs `write` as a job with this title, and then tells the user where the file is.
void saveFile(Workspace& workspace, const QString& title, const QString& path, std::function<void(const Task&)> write);

} // namespace refrain
