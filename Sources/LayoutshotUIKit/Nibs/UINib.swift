import Foundation
import LayoutshotLayout
import Synchronization

/// A xib file of the app's, read as Xcode saves it.
@preconcurrency @MainActor
open class UINib: NSObject {
    public struct OptionsKey: RawRepresentable, Hashable, Sendable {
        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }

        public static let externalObjects: Self = .init(rawValue: "UINibExternalObjects")
    }

    /// Cells are made by the thousand, so each file is parsed once for as long as it is unchanged.
    private static let documents: Mutex<[URL: (data: Data, document: NibElement)]> = .init([:])

    private let name: String
    private let data: Data?
    /// The cell or view to take out of the storyboard of that name; nil for a xib.
    private let prototype: String?
    /// A static nib may outlive a scene, and the next may have another language.
    private var loaded: (locale: String, document: NibElement)?

    public nonisolated init(nibName name: String, bundle bundleOrNil: Bundle?) {
        self.name = name.hasSuffix(".nib") ? String(name.dropLast(4)) : name
        data = nil
        prototype = nil
    }

    /// Reads the text of a xib, where UIKit takes a compiled nib.
    public nonisolated init(data: Data, bundle bundleOrNil: Bundle?) {
        name = "data"
        self.data = data
        prototype = nil
    }

    /// A prototype cell, header or footer of a storyboard, as a nib to register. UIKit has no such initializer.
    ///
    /// - Parameters:
    ///   - prototype: Its reuse identifier, its class's name or its object ID.
    ///   - storyboard: The file's name, without `.storyboard`.
    public nonisolated init(prototype: String, inStoryboard storyboard: String) {
        name = storyboard
        data = nil
        self.prototype = prototype
    }

    @discardableResult
    open func instantiate(withOwner ownerOrNil: Any?, options optionsOrNil: [OptionsKey: Any]? = nil) -> [Any] {
        Host.current.attempt {
            let loader = NibLoader(document: try document(), file: file)
            return loader.load(owner: ownerOrNil as? NSObject ?? ownerOrNil.flatMap(Self.object))
        } ?? []
    }

    private var file: String { name + (prototype == nil ? ".xib" : ".storyboard") }

    private func document() throws -> NibElement {
        if let loaded, loaded.locale == Host.current.locale { return loaded.document }
        var document: NibElement = try read()
        if let prototype { document = try document.isolating(prototype: prototype, file: file) }
        let strings: [String: String] = AppStrings.translations(ofNib: name)
        if !strings.isEmpty { document = document.translated(by: strings) }
        loaded = (Host.current.locale, document)
        return document
    }

    private func read() throws -> NibElement {
        if let data { return try NibParser.document(in: data, file: file) }
        guard let url = AppBundle.url(named: file), let size = try? url.resourceValues(forKeys: [.isRegularFileKey]),
            size.isRegularFile == true
        else {
            throw LayoutshotError(
                .missingFile, "the nib \(file) is not linked",
                hint: AppBundle.linkHint(for: [file])
                    ?? "add it\(prototype == nil ? ", or its folder," : "") with 'layoutshot link'")
        }
        let data: Data = try FileHandle(forReadingFrom: url).read(upToCount: NibParser.mostBytes + 1) ?? Data()
        if let known = Self.documents.withLock({ $0[url] }), known.data == data { return known.document }
        let document: NibElement = try NibParser.document(in: data, file: file)
        Self.documents.withLock { $0[url] = (data, document) }
        return document
    }

    private static func object(_ owner: Any) -> AnyObject? { type(of: owner) is AnyClass ? owner as AnyObject : nil }
}

extension Bundle {
    @discardableResult
    @preconcurrency @MainActor
    public func loadNibNamed(_ name: String, owner: Any?, options: [UINib.OptionsKey: Any]? = nil) -> [Any]? {
        UINib(nibName: name, bundle: self).instantiate(withOwner: owner, options: options)
    }
}

extension UIViewController {
    /// The view of the nib that it was given, or that is named after its class, with or without "Controller".
    func viewFromNib() -> UIView? {
        let className: String = "\(type(of: self))"
        let names: [String] =
            (className.hasSuffix("ViewController") ? [String(className.dropLast(10))] : []) + [className]
        guard let name = nibName ?? names.first(where: { AppBundle.url(named: "\($0).xib") != nil }) else { return nil }
        UINib(nibName: name, bundle: nil).instantiate(withOwner: self)
        return viewIfLoaded
    }
}
