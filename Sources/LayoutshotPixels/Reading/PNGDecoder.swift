import CCodecs
import Foundation

struct PNGDecoder: ImageDecoder {
    let stored: PixelRect
    let orientation: EXIFOrientation
    private let file: Data
    private let chunks: [PNGChunk]

    init(_ file: Data) throws(ImageError) {
        self.file = file
        chunks = try PNGChunk.all(in: file)
        guard chunks[0].type != "CgBI" else {
            throw ImageError(
                "the file is in the private PNG format that Xcode puts in app bundles",
                hint: "use the original from the asset catalog")
        }
        guard chunks[0].type == "IHDR", let width = chunks[0].body.number(at: 0, bytes: 4),
            let height = chunks[0].body.number(at: 4, bytes: 4), width > 0, height > 0
        else { throw .damaged("PNG", "it has no size") }
        stored = PixelRect(width: width, height: height)
        orientation = EXIFOrientation(exif: chunks.first { $0.type == "eXIf" }?.body)
    }

    var text: [String: String] {
        var notes: [String: String] = [:]
        for chunk in chunks where chunk.type == "iTXt" {
            let keyword: Data = chunk.body.prefix { $0 != 0 }
            guard chunk.body.has("\0\0\0\0\0", at: keyword.count) else { continue }
            let value: Data = chunk.body.dropFirst(keyword.count + 5)
            notes[String(decoding: keyword, as: UTF8.self)] = String(decoding: value, as: UTF8.self)
        }
        return notes
    }

    func decode(reduction: Int) throws(ImageError) -> Bitmap {
        if let bitmap = decodeAsOurOwn() { return bitmap }
        let context: OpaquePointer? = spng_ctx_new(0)
        defer { spng_ctx_free(context) }
        spng_set_chunk_limits(context, 64 << 20, 128 << 20)
        var status: Int32 = 0
        var bitmap = Bitmap(width: stored.width, height: stored.height) { pixels in
            status = file.withUnsafeBytes { bytes in
                spng_set_png_buffer(context, bytes.baseAddress, bytes.count)
                return spng_decode_image(
                    context, pixels, stored.area * 4, Int32(SPNG_FMT_RGBA8.rawValue), Int32(SPNG_DECODE_TRNS.rawValue))
            }
            if status == 0 { Scanlines.unpack(pixels, count: stored.area, hasAlpha: true, into: pixels) }
        }
        guard status == 0 else { throw .damaged("PNG", String(cString: spng_strerror(status))) }
        var embedded: spng_iccp = spng_iccp()
        if chunks.contains(where: { $0.type == "iCCP" }), spng_get_iccp(context, &embedded) == 0 {
            ColorProfile(Data(bytes: embedded.profile, count: embedded.profile_len))?.convert(&bitmap)
        }
        return bitmap
    }

    /// Three times faster, for files of the plain kind that we write; nil for any other.
    private func decodeAsOurOwn() -> Bitmap? {
        let format: [UInt8] = Array(chunks[0].body.dropFirst(8))
        guard format == [8, 2, 0, 0, 0] || format == [8, 6, 0, 0, 0],
            chunks.allSatisfy({ ["IHDR", "sRGB", "iTXt", "IDAT", "IEND"].contains($0.type) })
        else { return nil }
        let hasAlpha: Bool = format[1] == 6
        let length: Int = stored.height * (stored.width * (hasAlpha ? 4 : 3) + 1)
        let lines: UnsafeMutablePointer<UInt8> = .allocate(capacity: length)
        let decompressor: OpaquePointer? = libdeflate_alloc_decompressor()
        defer {
            lines.deallocate()
            libdeflate_free_decompressor(decompressor)
        }
        var stream = Data(capacity: file.count)
        for chunk in chunks where chunk.type == "IDAT" { stream.append(chunk.body) }
        let result: libdeflate_result = stream.withUnsafeBytes {
            libdeflate_zlib_decompress(decompressor, $0.baseAddress, $0.count, lines, length, nil)
        }
        guard result == LIBDEFLATE_SUCCESS else { return nil }
        return Scanlines.unfilter(lines, width: stored.width, height: stored.height, hasAlpha: hasAlpha)
    }
}
