import CCodecs
import Foundation

extension Bitmap {
    /// The picture as a JPEG in sRGB, with what is clear on black; nil when TurboJPEG refuses it.
    ///
    /// Colour is kept at full resolution, since halving it blurs small coloured text.
    ///
    /// - Parameter quality: From 1 to 100.
    package func jpeg(quality: Int) -> Data? {
        let encoder: tjhandle? = tjInitCompress()
        defer { tjDestroy(encoder) }
        var bytes: UnsafeMutablePointer<UInt8>?
        defer { tjFree(bytes) }
        var count: UInt = 0
        let status: Int32 = pixels.withUnsafeBytes { pixels in
            tjCompress2(
                encoder, pixels.baseAddress?.assumingMemoryBound(to: UInt8.self), Int32(width), Int32(width * 4),
                Int32(height), TJPF_BGRX.rawValue, &bytes, &count, Int32(TJSAMP_444.rawValue), Int32(quality),
                TJFLAG_ACCURATEDCT)
        }
        guard status == 0, let bytes else { return nil }
        return Data(bytes: bytes, count: Int(count))
    }
}
