import CCodecs
import Foundation
import Testing

@testable import LayoutshotPixels

/// Files of the kinds that phones and design tools save.
enum SampleFiles {
    /// `lines` are the rows with their filter bytes.
    static func png(
        width: Int = 2, height: Int = 1, depth: UInt8 = 8, type: UInt8, isInterlaced: Bool = false,
        chunks: [PNGChunk] = [], lines: [UInt8]
    ) -> Data {
        var format = Data()
        for side in [width, height] { format.appendBigEndian(UInt32(side)) }
        format += [depth, type, 0, 0, isInterlaced ? 1 : 0]
        let all: [PNGChunk] =
            [PNGChunk(type: "IHDR", body: format)] + chunks + [PNGChunk(type: "IDAT", body: Bitmap.compress(lines))]
        return all.reduce(PNGChunk.signature) { $0 + $1.encoded } + PNGStream.end
    }

    /// The bytes of each pixel are taken as `format` says. `segments` are markers with their bodies.
    static func jpeg(
        _ bitmap: Bitmap, format: TJPF = TJPF_BGRA, sampling: TJSAMP = TJSAMP_444, flags: Int32 = 0,
        segments: [(marker: UInt8, body: Data)] = []
    ) throws -> Data {
        let encoder: tjhandle? = tjInitCompress()
        var bytes: UnsafeMutablePointer<UInt8>?
        var count: UInt = 0
        defer {
            tjFree(bytes)
            tjDestroy(encoder)
        }
        _ = bitmap.pixels.withUnsafeBytes {
            tjCompress2(
                encoder, $0.baseAddress?.assumingMemoryBound(to: UInt8.self), Int32(bitmap.width), 0,
                Int32(bitmap.height),
                format.rawValue, &bytes, &count, Int32(sampling.rawValue), 100, flags)
        }
        var file = Data(bytes: try #require(bytes), count: Int(count))
        for (marker, body) in segments.reversed() {
            file.insert(
                contentsOf: [0xFF, marker, UInt8((body.count + 2) >> 8), UInt8((body.count + 2) & 255)] + body, at: 2)
        }
        return file
    }

    static func exif(orientation: UInt8, isBigEndian: Bool) -> Data {
        isBigEndian
            ? Data("MM".utf8) + [0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0]
            : Data("II".utf8) + [42, 0, 8, 0, 0, 0, 1, 0, 0x12, 1, 3, 0, 1, 0, 0, 0, orientation, 0, 0, 0]
    }

    /// Display P3: its primaries, D65, and the sRGB curve.
    static func displayP3() -> Data {
        var white: cmsCIExyY = cmsCIExyY(x: 0.3127, y: 0.3290, Y: 1)
        var primaries: cmsCIExyYTRIPLE = cmsCIExyYTRIPLE(
            Red: cmsCIExyY(x: 0.68, y: 0.32, Y: 1), Green: cmsCIExyY(x: 0.265, y: 0.69, Y: 1),
            Blue: cmsCIExyY(x: 0.15, y: 0.06, Y: 1))
        let curve: OpaquePointer? = cmsBuildParametricToneCurve(
            nil, 4, [2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045])
        defer { cmsFreeToneCurve(curve) }
        return save(cmsCreateRGBProfile(&white, &primaries, [curve, curve, curve]))
    }

    /// Grey whose values are proportional to light.
    static func linearGray() -> Data {
        let curve: OpaquePointer? = cmsBuildGamma(nil, 1)
        defer { cmsFreeToneCurve(curve) }
        return save(cmsCreateGrayProfile(cmsD50_xyY(), curve))
    }

    private static func save(_ profile: cmsHPROFILE?) -> Data {
        defer { cmsCloseProfile(profile) }
        var bytes: [UInt8] = [UInt8](repeating: 0, count: 4096)
        var count: UInt32 = 4096
        cmsSaveProfileToMem(profile, &bytes, &count)
        return Data(bytes.prefix(Int(count)))
    }
}
