import Foundation

/// Lets dragging code compile. Nothing is ever dragged, so it holds nothing.
open class NSItemProvider: NSObject {
    open var suggestedName: String?

    public convenience init(object: Any) { self.init() }
    public convenience init(item: Any?, typeIdentifier: String?) { self.init() }
    public convenience init?(contentsOf fileURL: URL!) { self.init() }

    open func canLoadObject(ofClass aClass: Any.Type) -> Bool { false }
    open func hasItemConformingToTypeIdentifier(_ typeIdentifier: String) -> Bool { false }
}

@preconcurrency @MainActor
open class UIDragItem: NSObject {
    public let itemProvider: NSItemProvider
    open var localObject: Any?
    open var previewProvider: (() -> UIDragPreview?)?

    public init(itemProvider: NSItemProvider) { self.itemProvider = itemProvider }
}

open class UIDragPreviewParameters: UIPreviewParameters {}
open class UIDragPreviewTarget: UIPreviewTarget {}
open class UITargetedDragPreview: UITargetedPreview {}

@preconcurrency @MainActor
open class UIDragPreview: NSObject {
    public let view: UIView
    public let parameters: UIDragPreviewParameters

    public init(view: UIView, parameters: UIDragPreviewParameters) {
        self.view = view
        self.parameters = parameters
    }

    public convenience init(view: UIView) { self.init(view: view, parameters: UIDragPreviewParameters()) }
}

@preconcurrency @MainActor
public protocol UIDragDropSession: NSObjectProtocol {
    var items: [UIDragItem] { get }
    var allowsMoveOperation: Bool { get }
    func location(in view: UIView) -> CGPoint
    func hasItemsConforming(toTypeIdentifiers typeIdentifiers: [String]) -> Bool
    func canLoadObjects(ofClass aClass: Any.Type) -> Bool
}

@preconcurrency @MainActor
public protocol UIDragSession: UIDragDropSession {
    var localContext: Any? { get set }
}

@preconcurrency @MainActor
public protocol UIDropSession: UIDragDropSession {
    var localDragSession: (any UIDragSession)? { get }
}

public enum UIDropOperation: UInt, Sendable { case cancel, forbidden, copy, move }

@preconcurrency @MainActor
open class UIDropProposal: NSObject {
    public let operation: UIDropOperation
    open var isPrecise: Bool = false
    open var prefersFullSizePreview: Bool = false

    public init(operation: UIDropOperation) { self.operation = operation }
}

open class UIDragInteraction: _AttachedInteraction {
    public private(set) weak var delegate: (any UIDragInteractionDelegate)?
    open var isEnabled: Bool = true

    public init(delegate: any UIDragInteractionDelegate) { self.delegate = delegate }
}

@preconcurrency @MainActor
public protocol UIDragInteractionDelegate: NSObjectProtocol {
    func dragInteraction(_ interaction: UIDragInteraction, itemsForBeginning session: any UIDragSession) -> [UIDragItem]
}

open class UIDropInteraction: _AttachedInteraction {
    public private(set) weak var delegate: (any UIDropInteractionDelegate)?

    public init(delegate: any UIDropInteractionDelegate) { self.delegate = delegate }
}

@preconcurrency @MainActor
public protocol UIDropInteractionDelegate: NSObjectProtocol {}
