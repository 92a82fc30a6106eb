import CCodecs
import Foundation

/// An ICC profile that a picture came with.
final class ColorProfile {
    private let profile: cmsHPROFILE

    /// Nil for a broken profile, which viewers ignore too.
    init?(_ bytes: Data) {
        guard !bytes.isEmpty,
            let profile = bytes.withUnsafeBytes({ cmsOpenProfileFromMem($0.baseAddress, UInt32(clamping: $0.count)) })
        else { return nil }
        self.profile = profile
    }

    deinit {
        cmsCloseProfile(profile)
    }

    /// Converts RGB or grey pixels that are not premultiplied to sRGB.
    func convert(_ bitmap: inout Bitmap) {
        guard cmsGetColorSpace(profile) == cmsSigGrayData else {
            transform(from: LAYOUTSHOT_LCMS_BGRA) { Self.apply($0, to: &bitmap) }
            return
        }
        transform(from: LAYOUTSHOT_LCMS_GRAY) { transform in
            var shades: [UInt32] = [UInt32](repeating: 0, count: 256)
            cmsDoTransform(transform, [UInt8](0...255), &shades, 256)
            bitmap.pixels = bitmap.pixels.map { $0 & 0xFF00_0000 | shades[Int($0 & 0xFF)] & 0x00FF_FFFF }
        }
    }

    /// Converts pixels that hold inverted CMYK to sRGB, leaving their alpha to be set. False when this is not a CMYK
    /// profile.
    func convertInks(_ bitmap: inout Bitmap) -> Bool {
        transform(from: LAYOUTSHOT_LCMS_INVERTED_CMYK) { Self.apply($0, to: &bitmap) }
    }

    @discardableResult
    private func transform(from format: cmsUInt32Number, using body: (cmsHTRANSFORM) -> Void) -> Bool {
        let target: cmsHPROFILE? = cmsCreate_sRGBProfile()
        defer { cmsCloseProfile(target) }
        guard
            let transform = cmsCreateTransform(
                profile, format, target, LAYOUTSHOT_LCMS_BGRA, cmsUInt32Number(INTENT_PERCEPTUAL), 0)
        else { return false }
        defer { cmsDeleteTransform(transform) }
        body(transform)
        return true
    }

    /// In place, which leaves the fourth byte of each pixel as it was.
    private static func apply(_ transform: cmsHTRANSFORM, to bitmap: inout Bitmap) {
        bitmap.pixels.withUnsafeMutableBufferPointer {
            cmsDoTransform(transform, $0.baseAddress, $0.baseAddress, cmsUInt32Number($0.count))
        }
    }
}
