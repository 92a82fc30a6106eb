import CCairo
import Foundation
import LayoutshotPixels

/// Names the pictures of a PDF, so that Cairo stores each once, however many cells and pages show it.
final class EmbeddedPictures {
    private var numbers: [Picture.Key: Int] = [:]

    /// A new surface with its own copy of the pixels, since Cairo reads them only when the page ends.
    func surface(for picture: Picture) -> OpaquePointer? {
        let bitmap: Bitmap = picture.bitmap
        let surface: OpaquePointer? = cairo_image_surface_create(
            bitmap.isOpaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32, Int32(bitmap.width), Int32(bitmap.height))
        guard let bytes = cairo_image_surface_get_data(surface) else { return surface }
        memcpy(bytes, bitmap.pixels, bitmap.byteCount)
        cairo_surface_mark_dirty(surface)
        guard let key = picture.key else { return surface }
        let number: Int = numbers[key] ?? numbers.count
        numbers[key] = number
        guard let name = strdup("picture\(number)") else { return surface }
        cairo_surface_set_mime_data(
            surface, CAIRO_MIME_TYPE_UNIQUE_ID, UnsafeRawPointer(name).assumingMemoryBound(to: UInt8.self),
            UInt(strlen(name)), { free($0) }, name)
        return surface
    }
}
