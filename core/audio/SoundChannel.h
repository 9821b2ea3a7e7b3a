#pragma once

namespace refrain {

class Decoder;

/// Returns the first channel that is not dead, judged from windows spread over the recording. A dead channel is far
/// fainter than another, or holds only steady hiss or hum while sounds come and go on another.
int findSoundChannel(Decoder& decoder);

} // namespace refrain
