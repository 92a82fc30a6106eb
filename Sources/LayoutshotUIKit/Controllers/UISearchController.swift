import Foundation

/// Nobody types, so it is never called.
@preconcurrency @MainActor
public protocol UISearchResultsUpdating: NSObjectProtocol {
    func updateSearchResults(for searchController: UISearchController)
}

@preconcurrency @MainActor
public protocol UISearchControllerDelegate: NSObjectProtocol {}

/// A search field at rest, in the navigation bar.
open class UISearchController: UIViewController {
    public let searchResultsController: UIViewController?
    open lazy var searchBar: UISearchBar = .init()
    open weak var searchResultsUpdater: (any UISearchResultsUpdating)?
    open weak var delegate: (any UISearchControllerDelegate)?
    open var obscuresBackgroundDuringPresentation: Bool = false
    open var dimsBackgroundDuringPresentation: Bool = false
    open var hidesNavigationBarDuringPresentation: Bool = true
    open var automaticallyShowsCancelButton: Bool = true
    open var automaticallyShowsScopeBar: Bool = true
    open var automaticallyShowsSearchResultsController: Bool = true
    open var showsSearchResultsController: Bool = false

    open var isActive: Bool = false {
        didSet {
            if isActive {
                Host.current.warnOfNoEffect("UISearchController.isActive", hint: "the field is drawn at rest")
            }
        }
    }

    public init(searchResultsController: UIViewController?) {
        self.searchResultsController = searchResultsController
        super.init(nibName: nil, bundle: nil)
    }

    public override init(nibName: String?, bundle: Bundle?) {
        searchResultsController = nil
        super.init(nibName: nibName, bundle: bundle)
    }

    public required init?(coder: NSCoder) {
        searchResultsController = nil
        super.init(coder: coder)
    }

    var restingText: String {
        [searchBar.text, searchBar.placeholder].compactMap(\.self).first { !$0.isEmpty } ?? "Search"
    }
}
