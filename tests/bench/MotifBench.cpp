// Times one call of Refrain's own code for motif_peers.py, on raw 32-bit floats with one frame a row.
//   bench_motifs mel|cens SAMPLES
//   bench_motifs join FRAMES FEATURES WINDOW [OTHER_FRAMES]
// It prints the median seconds of several calls.

#include "core/features/Cens.h"
#include "core/features/FilterBank.h"
#include "core/motifs/MatrixProfile.h"

#include <chrono>
#include <filesystem>
#include <fstream>
#include <iostream>

using namespace refrain;

namespace {

Matrix readFloats(const std::string& path, Index columns)
{
    const auto bytes = static_cast<Index>(std::filesystem::file_size(path));
    Matrix values(bytes / Index(sizeof(float)) / columns, columns);
    std::ifstream(path, std::ios::binary)
        .read(reinterpret_cast<char*>(values.data()), static_cast<Index>(values.values().size_bytes()));
    return values;
}

void printMedianSeconds(const std::function<void()>& work)
{
    std::vector<double> seconds(15);
    for (double& taken : seconds) {
        const auto start = std::chrono::steady_clock::now();
        work();
        taken = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    }
    std::ranges::sort(seconds);
    std::cout << seconds[seconds.size() / 2] << '\n';
}

} // namespace

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape): only the script calls it.
{
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const std::string& job = arguments.at(0);
    const Matrix input = readFloats(arguments.at(1), job == "join" ? std::stol(arguments.at(2)) : 1);
    if (job == "mel") {
        printMedianSeconds([&] { FilterBank::mel(22050, 2048, 16, 0, 11025).power(Stft(2048, 80), input.values()); });
    } else if (job == "cens") {
        printMedianSeconds([&] { chromaCens(Samples::of(input.values()), 2176); });
    } else if (arguments.size() > 4) {
        const Matrix other = readFloats(arguments[4], input.cols());
        printMedianSeconds([&] { join(input, other, std::stol(arguments[3])); });
    } else {
        printMedianSeconds([&] { selfJoin(input, std::stol(arguments.at(3))); });
    }
}
