import Foundation

#if !canImport(Darwin)
    extension NSObject {
        /// The name of the class with its module, which apps use as a reuse identifier.
        public class func description() -> String { String(reflecting: self) }
    }
#endif
