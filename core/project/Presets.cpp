#include "core/project/Parameters.h"
#include "core/text/Text.h"

namespace refrain {

const std::vector<Preset>& presets()
{
    static const std::vector<Preset> all = {
        // The table's standard values are the paper's.
        {"bergamaschi2018", Tr::tr("Bergamaschi 2018"), Tr::tr("The topic model of humpback song, as published."), {}},
    };
    return all;
}

} // namespace refrain
