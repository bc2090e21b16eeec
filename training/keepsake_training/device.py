"""Where training runs: on a CUDA GPU if there is one, and otherwise on the CPU."""

import torch

HAS_GPU = torch.cuda.is_available()
DEVICE = torch.device("cuda" if HAS_GPU else "cpu")
# Where the processor lacks it, bfloat16 is emulated and ten times slower than float32.
HAS_BFLOAT16 = (
    torch.cuda.is_bf16_supported(including_emulation=False) if HAS_GPU else torch.cpu._is_avx512_bf16_supported()
)
# cuDNN plans anew for each shape, and nearly every batch has another.
torch.backends.cuda.enable_cudnn_sdp(False)
