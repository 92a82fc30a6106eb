import CCodecs
import Foundation

struct JPEGDecoder: ImageDecoder {
    private typealias Segment = (marker: Int, body: Data)

    let stored: PixelRect
    let orientation: EXIFOrientation
    private let file: Data
    private let isCMYK: Bool
    private let profile: Data
    private let scanStart: Data.Index

    /// TurboJPEG ignores the orientation and the colour profile, so the segments are read here.
    init(_ file: Data) throws(ImageError) {
        self.file = file
        let segments: [Segment] = try Self.segments(of: file)
        let frameMarkers: [Int] = (0xC0...0xCF).filter { ![0xC4, 0xC8, 0xCC].contains($0) }
        guard let frame = segments.first(where: { frameMarkers.contains($0.marker) })?.body,
            let height = frame.number(at: 1, bytes: 2), let width = frame.number(at: 3, bytes: 2), width > 0, height > 0
        else { throw .damaged("JPEG", "it has no size") }
        scanStart = segments[segments.count - 1].body.startIndex
        stored = PixelRect(width: width, height: height)
        isCMYK = frame.number(at: 5, bytes: 1) == 4
        orientation = EXIFOrientation(
            exif: segments.first { $0.marker == 0xE1 && $0.body.has("Exif\0") }?.body.dropFirst(6))
        let parts: [Segment] = segments.filter { $0.marker == 0xE2 && $0.body.has("ICC_PROFILE\0") }
        profile = parts.reduce(into: Data()) { $0.append($1.body.dropFirst(14)) }
    }

    func decode(reduction: Int) throws(ImageError) -> Bitmap {
        let width: Int = (stored.width + reduction - 1) / reduction
        let height: Int = (stored.height + reduction - 1) / reduction
        let decoder: tjhandle? = tjInitDecompress()
        defer { tjDestroy(decoder) }
        var status: Int32 = 0
        var bitmap = Bitmap(width: width, height: height)
        bitmap.pixels.withUnsafeMutableBytes { pixels in
            file.withUnsafeBytes { bytes in
                status = tjDecompress2(
                    decoder, bytes.baseAddress?.assumingMemoryBound(to: UInt8.self), UInt(bytes.count),
                    pixels.baseAddress?.assumingMemoryBound(to: UInt8.self), Int32(width), Int32(width * 4),
                    Int32(height), (isCMYK ? TJPF_CMYK : TJPF_BGRA).rawValue, TJFLAG_ACCURATEDCT | TJFLAG_LIMITSCANS)
            }
        }
        if status != 0 { try explainFailure(of: decoder) }
        if isCMYK { convertInks(&bitmap) } else { ColorProfile(profile)?.convert(&bitmap) }
        return bitmap
    }

    /// Returns only for the oddities that cameras write into sound files.
    private func explainFailure(of decoder: tjhandle?) throws(ImageError) {
        let isWarning: Bool = tjGetErrorCode(decoder) == TJERR_WARNING.rawValue
        let cause = String(cString: tjGetErrorStr2(decoder))
        let oddities: [String] = ["unknown JFIF revision", "Invalid SOS parameters", "extraneous bytes"]
        // A thumbnail before the first scan has an end marker of its own, and anything may follow the real one.
        if cause.contains("Premature end") || file[scanStart...].range(of: Data([0xFF, 0xD9])) == nil {
            throw .truncated("JPEG")
        }
        guard isWarning, oddities.contains(where: { cause.contains($0) }) else { throw .damaged("JPEG", cause) }
    }

    /// JPEG stores inks inverted, so without a profile each colour is its ink's value times that of black.
    private func convertInks(_ bitmap: inout Bitmap) {
        let isConverted: Bool = ColorProfile(profile)?.convertInks(&bitmap) ?? false
        bitmap.pixels = bitmap.pixels.map { pixel in
            func light(_ shift: UInt32) -> UInt32 { ((pixel >> shift & 0xFF) * (pixel >> 24) + 127) / 255 }
            return 0xFF00_0000 | (isConverted ? pixel : light(0) << 16 | light(8) << 8 | light(16))
        }
    }

    /// The segments before the first scan.
    private static func segments(of file: Data) throws(ImageError) -> [Segment] {
        var segments: [Segment] = []
        var position: Int = 2
        while segments.last?.marker != 0xDA {
            guard let marker = file.number(at: position, bytes: 2), let length = file.number(at: position + 2, bytes: 2)
            else { throw .truncated("JPEG") }
            if (0xFFC0...0xFFFE).contains(marker) {
                segments.append((marker & 0xFF, file.dropFirst(position + 4).prefix(max(0, length - 2))))
                position += 2 + length
            } else {
                position += 1
            }
        }
        return segments
    }
}
