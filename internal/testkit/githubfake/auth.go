package githubfake

import (
	"crypto"
	"crypto/rand"
	"crypto/rsa"
	"crypto/sha256"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

const (
	// installationToken is followed by the installation's id.
	installationToken   = "fake-installation-token-"
	firstInstallationID = 7
	// appItself is the login of a request that is signed with the App's key.
	appItself = "the App"
)

var appKey = sync.OnceValue(func() *rsa.PrivateKey {
	// The shortest that Go allows, since making one takes a test's time.
	key, err := rsa.GenerateKey(rand.Reader, 1024)
	if err != nil {
		panic(err)
	}
	return key
})

// AppKey is the App's private key, as PEM.
func AppKey() string {
	return string(pem.EncodeToMemory(&pem.Block{Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(appKey())}))
}

// authenticate gives an empty login for an anonymous request.
func authenticate(r *http.Request) (login string, ok bool) {
	_, secret, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	switch secret {
	case "":
		return "", true
	case Token:
		return TokenUser, true
	case WorkflowToken:
		return WorkflowUser, true
	}
	if strings.HasPrefix(secret, installationToken) {
		return AppUser, true
	}
	dot := strings.LastIndex(secret, ".")
	signature, err := base64.RawURLEncoding.DecodeString(secret[dot+1:])
	if dot < 0 || err != nil {
		return "", false
	}
	signed := sha256.Sum256([]byte(secret[:dot]))
	return appItself, rsa.VerifyPKCS1v15(&appKey().PublicKey, crypto.SHA256, signed[:], signature) == nil
}

func (f *Fake) asApp(route func(*exchange)) func(*exchange) {
	return func(x *exchange) {
		if x.login != appItself {
			refuse(x.w, http.StatusUnauthorized, "A JSON web token could not be decoded")
			return
		}
		route(x)
	}
}

func (f *Fake) installationJSON(owner string) object {
	return object{"id": firstInstallationID + indexFold(f.owners, owner), "permissions": object{"issues": "write", "metadata": "read", "contents": "read"}}
}

func (f *Fake) createToken(x *exchange) {
	f.answer(x, http.StatusCreated, object{"token": installationToken + x.r.PathValue("id"), "expires_at": now().Add(time.Hour)})
}

// listInstalled lists the repositories of the owner whose installation's token asks.
func (f *Fake) listInstalled(x *exchange) {
	_, id, _ := strings.Cut(x.r.Header.Get("Authorization"), installationToken)
	n, _ := strconv.Atoi(id)
	if n -= firstInstallationID; n < 0 || n >= len(f.owners) {
		refuse(x.w, http.StatusForbidden, "")
		return
	}
	f.answer(x, http.StatusOK, object{"repositories": f.reposOf(f.owners[n])})
}

func (f *Fake) getUser(x *exchange) {
	switch x.login {
	case TokenUser:
		x.w.Header().Set("X-OAuth-Scopes", "repo, read:org")
		f.answer(x, http.StatusOK, userJSON(x.login))
	case AppUser, WorkflowUser:
		refuse(x.w, http.StatusForbidden, "Resource not accessible by integration")
	default:
		refuse(x.w, http.StatusUnauthorized, "Requires authentication")
	}
}

// reposOf lists an owner's repositories, or with no owner all.
func (f *Fake) reposOf(owner string) []object {
	repos := []object{}
	for _, key := range slices.Sorted(maps.Keys(f.repos)) {
		if r := f.repos[key]; strings.EqualFold(r.Name, key) && (owner == "" || strings.EqualFold(owner, r.owner())) {
			repos = append(repos, r.json())
		}
	}
	return repos
}

func (f *Fake) listRepos(x *exchange) {
	repos := f.reposOf(x.r.PathValue("owner"))
	if len(repos) == 0 && x.r.PathValue("owner") != "" {
		refuse(x.w, http.StatusNotFound, "")
		return
	}
	page(f, x, repos, asIs)
}

func (f *Fake) getPermission(x *exchange) {
	role := x.repo.role(x.r.PathValue("login"))
	// The older field knows nothing of triage and maintain.
	permission := strings.NewReplacer("triage", "read", "maintain", "write").Replace(role)
	f.answer(x, http.StatusOK, object{"permission": permission, "role_name": role})
}
