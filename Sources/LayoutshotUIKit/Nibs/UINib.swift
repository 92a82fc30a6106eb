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
    private var document: NibElement?

    public nonisolated init(nibName name: String, bundle bundleOrNil: Bundle?) {
        self.name = name.hasSuffix(".nib") ? String(name.dropLast(4)) : name
        data = nil
    }

    /// Reads the text of a xib, where UIKit takes a compiled nib.
    public nonisolated init(data: Data, bundle bundleOrNil: Bundle?) {
        name = "data"
        self.data = data
    }

    @discardableResult
    open func instantiate(withOwner ownerOrNil: Any?, options optionsOrNil: [OptionsKey: Any]? = nil) -> [Any] {
        Host.current.attempt {
            let document: NibElement = try document ?? read()
            self.document = document
            let loader = NibLoader(document: document, file: "\(name).xib")
            return loader.load(owner: ownerOrNil as? NSObject ?? ownerOrNil.flatMap(Self.object))
        } ?? []
    }

    private func read() throws -> NibElement {
        let file: String = "\(name).xib"
        if let data { return try NibParser.document(in: data, file: file) }
        guard let url = AppBundle.url(named: file), let size = try? url.resourceValues(forKeys: [.isRegularFileKey]),
            size.isRegularFile == true
        else {
            throw LayoutshotError(
                .missingFile, "the nib \(file) is not linked",
                hint: "add it, or its folder, with layoutshot init --uikit")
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
