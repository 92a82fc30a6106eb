import CCodecs
import Foundation

struct WebPDecoder: ImageDecoder {
    let stored: PixelRect
    let orientation: EXIFOrientation
    private let file: Data
    private let profile: Data

    init(_ file: Data) throws(ImageError) {
        self.file = file
        var features: WebPBitstreamFeatures = .init()
        let status: VP8StatusCode = file.withUnsafeBytes {
            WebPGetFeatures($0.baseAddress?.assumingMemoryBound(to: UInt8.self), $0.count, &features)
        }
        guard status == VP8_STATUS_OK else {
            throw status == VP8_STATUS_NOT_ENOUGH_DATA ? .truncated("WebP") : .damaged("WebP", "it has no size")
        }
        guard features.has_animation == 0 else {
            throw ImageError("the WebP file is an animation", hint: "export one frame of it")
        }
        stored = PixelRect(width: Int(features.width), height: Int(features.height))
        let exif: Data? = Self.chunk("EXIF", of: file)
        orientation = EXIFOrientation(exif: exif?.has("Exif\0") == true ? exif?.dropFirst(6) : exif)
        profile = Self.chunk("ICCP", of: file) ?? Data()
    }

    func decode(reduction: Int) throws(ImageError) -> Bitmap {
        var bitmap = Bitmap(width: stored.width, height: stored.height)
        let isDecoded: Bool = bitmap.pixels.withUnsafeMutableBytes { pixels in
            file.withUnsafeBytes { bytes in
                WebPDecodeBGRAInto(
                    bytes.baseAddress?.assumingMemoryBound(to: UInt8.self), bytes.count,
                    pixels.baseAddress?.assumingMemoryBound(to: UInt8.self), pixels.count, Int32(stored.width * 4))
                    != nil
            }
        }
        guard isDecoded else {
            throw Self.length(at: 4, of: file) ?? 0 > file.count - 8
                ? .truncated("WebP") : .damaged("WebP", "its pixels cannot be decoded")
        }
        ColorProfile(profile)?.convert(&bitmap)
        return bitmap
    }

    /// The decoder of libwebp passes over the orientation and the colour profile, so their chunks are found here.
    private static func chunk(_ name: String, of file: Data) -> Data? {
        var position: Int = 12
        while let length = length(at: position + 4, of: file) {
            if file.has(name, at: position) { return file.dropFirst(position + 8).prefix(length) }
            position += 8 + length + length % 2
        }
        return nil
    }

    private static func length(at position: Int, of file: Data) -> Int? {
        file.number(at: position, bytes: 4, isBigEndian: false)
    }
}
