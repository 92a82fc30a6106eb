import CCairo
import Foundation
import LayoutshotPixels

/// The few functions of librsvg that we call.
///
/// It is loaded at the first SVG, so that other scenes neither need it nor wait for it.
package struct SVGLibrary: Sendable {
    private typealias Failure = UnsafeMutablePointer<UnsafeMutableRawPointer?>?
    private typealias Number = UnsafeMutablePointer<Double>?
    private typealias Pointer = UnsafeMutableRawPointer?

    /// The start of GLib's `GError`.
    private struct GLibError {
        let domain: UInt32
        let code: Int32
        let message: UnsafePointer<CChar>
    }

    /// Nil when librsvg 2.52 or later is not installed.
    package static let shared: SVGLibrary? = SVGLibrary()

    package let version: String
    private let open: @convention(c) (UnsafeRawPointer?, Int, Failure) -> Pointer
    private let setResolution: @convention(c) (Pointer, Double) -> Void
    private let readSize: @convention(c) (Pointer, Number, Number) -> Int32
    private let readDimensions:
        @convention(c) (Pointer, Pointer, Pointer, Pointer, Pointer, UnsafeMutablePointer<Int32>, Number) -> Void
    private let render: @convention(c) (Pointer, OpaquePointer?, UnsafePointer<Double>, Failure) -> Int32
    private let release: @convention(c) (Pointer) -> Void
    private let releaseError: @convention(c) (Pointer) -> Void

    private init?() {
        let names: [String] = [
            "rsvg_handle_new_from_data", "rsvg_handle_set_dpi", "rsvg_handle_get_intrinsic_size_in_pixels",
            "rsvg_handle_get_intrinsic_dimensions", "rsvg_handle_render_document", "g_object_unref", "g_error_free",
            "rsvg_major_version", "rsvg_minor_version", "rsvg_micro_version",
        ]
        // macOS does not search Homebrew's folders by itself.
        let files: [String] =
            ["librsvg-2.so.2"] + ["/opt/homebrew", "/usr/local"].map { $0 + "/lib/librsvg-2.2.dylib" }
        guard let library = files.lazy.compactMap({ dlopen($0, RTLD_LAZY) }).first else { return nil }
        let found: [UnsafeMutableRawPointer] = names.compactMap { dlsym(library, $0) }
        guard found.count == names.count else { return nil }
        func function<Signature>(_ index: Int) -> Signature { unsafeBitCast(found[index], to: Signature.self) }
        open = function(0)
        setResolution = function(1)
        readSize = function(2)
        readDimensions = function(3)
        render = function(4)
        release = function(5)
        releaseError = function(6)
        version = found.suffix(3).map { String($0.load(as: UInt32.self)) }.joined(separator: ".")
    }

    /// In points: the document's width and height, or else those of its view box. Zero when it has neither.
    func size(of document: Data) throws(ImageError) -> CGSize {
        try reading(document) { handle, _ in
            var width: Double = 0
            var height: Double = 0
            if readSize(handle, &width, &height) != 0 { return CGSize(width: width, height: height) }
            var hasViewBox: Int32 = 0
            var viewBox: [Double] = [0, 0, 0, 0]
            readDimensions(handle, nil, nil, nil, nil, &hasViewBox, &viewBox)
            return CGSize(width: viewBox[2], height: viewBox[3])
        }
    }

    /// Draws the document from the origin to `size`.
    func draw(_ document: Data, size: CGSize, in context: Context) throws(ImageError) {
        try reading(document) { handle, failure in
            _ = render(handle, context.pointer, [0, 0, Double(size.width), Double(size.height)], failure)
        }
    }

    /// A document that is read from memory has no base address, so librsvg opens no file or connection for it.
    private func reading<Value>(_ document: Data, body: (Pointer, Failure) -> Value) throws(ImageError) -> Value {
        var failure: Pointer = nil
        let handle: Pointer = document.withUnsafeBytes { open($0.baseAddress, $0.count, &failure) }
        var value: Value?
        if handle != nil {
            // As on iOS, a unit is a point.
            setResolution(handle, 72)
            value = body(handle, &failure)
            release(handle)
        }
        if let value, failure == nil { return value }
        let cause: String = failure.map { String(cString: $0.load(as: GLibError.self).message) } ?? "it cannot be read"
        if failure != nil { releaseError(failure) }
        throw ImageError(
            "the SVG file is damaged (\(cause.split(whereSeparator: \.isNewline).joined(separator: " ")))",
            hint: "export it again")
    }
}
